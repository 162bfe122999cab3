// Tablée may live under any path of a static host, so no address is written from the host's root.

const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** The address of a page, a file or a route. @param {string} path such as `/new/dice` */
export const at = (path) => ROOT + path;

/** This page's own path, as `at` takes it. */
export const currentPath = () => location.pathname.slice(ROOT.length);

/** The site shows its pages in a frame, and leaves them its own way. @type {Pick<Location, "assign" | "replace" | "reload">} */
let navigation = location;

/** @param {typeof navigation} other */
export function useNavigation(other) {
  navigation = other;
}

/** Leave for another page. @param {string} address as `at` gives it */
export const goTo = (address) => navigation.assign(address);

/** Like `goTo`, but Back skips this page. @param {string} address */
export const redirectTo = (address) => navigation.replace(address);

export const reloadPage = () => navigation.reload();
