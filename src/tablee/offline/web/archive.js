// Python's sources reach its worker in zips.

import { at, CACHE } from "./site.js";

/** A zip of sources, with their bytecode if an earlier start has left it in the cache. */
export class Archive {
  /** @param {string} address */
  static async load(address) {
    const key = at(`/compiled/${address.split("/").pop()}`);
    const compiled = await self.caches?.match(key, { cacheName: CACHE }).catch(() => undefined);
    const response = compiled ?? (await fetch(address));
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Archive(await response.blob(), key, Boolean(compiled));
  }

  /** @param {Blob} content @param {string} key @param {boolean} isCompiled */
  constructor(content, key, isCompiled) {
    this.content = content;
    this.key = key;
    this.isCompiled = isCompiled;
  }

  /** Adds the bytecode of what Python has imported. @param {any} compile of `bytecode.py` */
  async keepCompiled(compile) {
    if (!(await self.caches?.has(CACHE))) return;
    const compiled = await compile(await this.content.arrayBuffer());
    this.content = new Blob([compiled.toJs()]);
    compiled.destroy();
    await (await caches.open(CACHE)).put(this.key, new Response(this.content));
  }
}
