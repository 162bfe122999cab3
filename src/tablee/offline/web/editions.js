// The editions as Python last described them, and their files as addresses that a page can load.

import { VERSION } from "./build.js";
import { readBuiltIn, readEditions, readFile } from "./disk.js";

/** @typedef {{site?: string, shown: any, game: object}} Kept see `record_of` in `edition_store.py` */

/** In JSON: the address of a picture or a sound, which ends with its version. */
const FILE = /(?<=:)"(\/api\/editions\/([0-9a-f]{24})\/[\w/?=-]*([0-9a-f]{16}))"/g;
const ON_A_COVER = 3;

/**
 * Null if only Python knows: another version of the site has stored one of them.
 * @param {string[] | null} ids @returns {Promise<Record<string, Kept> | null>}
 */
export async function keptEditions(ids) {
  const [builtIn, texts] = await Promise.all([readBuiltIn(), readEditions(ids).catch(() => [])]);
  /** @type {[string, Kept][]} */
  const own = texts.map(([id, text]) => [id, JSON.parse(text)]);
  if (own.some(([, { site }]) => site !== VERSION)) return null;
  return { ...builtIn, ...Object.fromEntries(own) };
}

/** For a list, with only the few pictures that its cover shows. @param {any} edition */
export function abridged(edition) {
  /** @type {string[]} */
  const drawings = Object.values(edition.pieces).flatMap(({ picture }) => picture ?? []);
  const step = Math.ceil(drawings.length / ON_A_COVER);
  const art = Object.entries(edition.art).filter(([name]) => /^(cover|type-)/.test(name));
  const kept = new Set([
    ...drawings.filter((_, i) => i % step === 0),
    ...art.map(([, url]) => url),
  ]);
  const pieces = Object.entries(edition.pieces).map(([slot, piece]) => [
    slot,
    { ...piece, picture: kept.has(piece.picture) ? piece.picture : null, sound: null },
  ]);
  return {
    ...edition,
    pieces: Object.fromEntries(pieces),
    art: Object.fromEntries(art),
    shown: {},
  };
}

/** A blob lives as long as the tab, unless it is revoked: these last until the page after next. */
export class Blobs {
  /** By version. @type {Map<string, Promise<string | null>>} */
  shown = new Map();
  /** @type {Map<string, Promise<string | null>>} */
  before = new Map();

  /**
   * The same JSON, with a blob in place of each file's address.
   * @param {string} text @param {(path: string) => Promise<Blob | null>} ask for one that is not on the disk
   */
  async fill(text, ask) {
    /** @type {Map<string, string | null>} */
    const urls = new Map();
    for (const [, path, id, version] of text.matchAll(FILE)) {
      const known = this.shown.get(version) ?? this.before.get(version);
      const url = known ?? load(id, version, () => ask(path));
      this.shown.set(version, url);
      this.before.delete(version);
      urls.set(path, await url);
      if (!urls.get(path)) this.shown.delete(version);
    }
    return text.replace(FILE, (_, path) => JSON.stringify(urls.get(path) ?? path));
  }

  turnPage() {
    for (const url of this.before.values()) url.then((old) => old && URL.revokeObjectURL(old));
    [this.before, this.shown] = [this.shown, new Map()];
  }
}

/** By their first byte. @type {Record<number, string>} */
const TYPES = { 137: "image/png", 255: "image/jpeg", 82: "audio/wav" };

/** @param {string} id @param {string} version @param {() => Promise<Blob | null>} otherwise */
async function load(id, version, otherwise) {
  const bytes = await readFile(id, version).catch(() => null);
  const type = bytes ? TYPES[new Uint8Array(bytes)[0]] : "";
  const file = bytes ? new Blob([bytes], { type }) : await otherwise();
  return file && URL.createObjectURL(file);
}
