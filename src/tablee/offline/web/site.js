// Where this site lives. One host may hold several, which must not share their caches.

import { VERSION } from "./build.js";

export const SITE = new URL("../../..", import.meta.url).href;

/** The service worker has its twin. A tab holds a lock of that name while it uses the cache. */
export const CACHE = `tablee ${SITE} ${VERSION}`;
