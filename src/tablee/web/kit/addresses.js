// Tablée may live under any path of a static host, so no address is written from the host's root.

const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** The address of a page, a file or a route. @param {string} path such as `/new/dice` */
export const at = (path) => ROOT + path;

/** This page's own path, as `at` takes it. */
export const currentPath = () => location.pathname.slice(ROOT.length);
