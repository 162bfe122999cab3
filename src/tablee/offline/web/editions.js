// The device's editions: those built into the site, and those opened from a zip and kept.

import { at } from "/static/kit/addresses.js";
import { readEditions, writeEdition } from "./disk.js";

/** @typedef {{id: string, game: string, options: object, built_in: boolean}} Edition */
/** @typedef {{format: number, edition: Edition, pictures: Record<string, ArrayBuffer>}} Kept */

/**
 * @param {Edition} edition @param {Record<string, string>} addresses by slot
 * @param {boolean} isBuiltIn @returns {Edition}
 */
function withAddresses(edition, addresses, isBuiltIn) {
  const named = new Map(Object.entries(addresses).map(([slot, url]) => [`picture:${slot}`, url]));
  const text = JSON.stringify({ ...edition, built_in: isBuiltIn });
  return JSON.parse(text, (_, value) => named.get(value) ?? value);
}

/** @template T, U @param {Record<string, T>} record @param {(value: T) => U} change */
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export class Editions {
  /** Made once for each, since a blob lives as long as the tab. @type {Map<string, Edition>} */
  shown = new Map();
  /** Those that the device would not store. @type {Map<string, Kept>} */
  unsaved = new Map();

  /** @returns {Promise<Edition[]>} */
  async all() {
    const [builtIn, stored] = await Promise.all([
      fetch(at("/editions.json")).then((response) => response.json()),
      readEditions().catch(() => []),
    ]);
    return [
      ...builtIn.map((/** @type {any} */ { edition, pictures }) =>
        withAddresses(edition, mapValues(pictures, at), true),
      ),
      ...[...new Map([...stored, ...this.unsaved]).values()].map((kept) => this.show(kept)),
    ];
  }

  /** @param {Kept} kept */
  show({ edition, pictures }) {
    const blobOf = (/** @type {ArrayBuffer} */ bytes) => URL.createObjectURL(new Blob([bytes]));
    const shown =
      this.shown.get(edition.id) ?? withAddresses(edition, mapValues(pictures, blobOf), false);
    this.shown.set(edition.id, shown);
    return shown;
  }

  /** @param {string} id */
  async find(id) {
    return (await this.all()).find((edition) => edition.id === id);
  }

  /** Whether it was stored. @param {any} opened what `open_zip` of `editions.py` gives */
  async keep({ format, edition, pictures }) {
    const bytesOf = (/** @type {string} */ text) =>
      Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;
    // Not blobs, which Safari's private windows refuse to store.
    const kept = { format, edition, pictures: mapValues(pictures, bytesOf) };
    try {
      await writeEdition(edition.id, kept);
      return true;
    } catch {
      this.unsaved.set(edition.id, kept);
      return false;
    }
  }

  /** @param {string} id */
  async forget(id) {
    if (!this.unsaved.delete(id)) await writeEdition(id, null);
  }
}
