// What this browser remembers. It may forget or refuse at any time, so nothing here is essential.

/** @type {Map<string, string>} Stands in for the page's lifetime where storage is refused. */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key kept as `tablee.<key>`
 * @param {T} fallback also the answer when what is stored has another type
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(`tablee.${key}`) ?? "null");
    const fits =
      typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Whether it will outlast the page. @param {string} key @param {unknown} value */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`tablee.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`tablee.${key}`);
  } catch {
    // Where storage is refused, it held nothing.
  }
}

/** Secrets arrive after the `#`. Take them, so that the address bar can be shown and shared. */
export function takeFragment() {
  // A message may have left its punctuation on the end of the link.
  const typed = location.hash.slice(1).replace(/(%[0-9a-f]{2}|[^\w=-])+$/i, "");
  const secrets = new URLSearchParams(typed);
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return secrets;
}

/** The owner's key, if this browser has opened the owner's link. */
export function ownerKey() {
  if (location.hash.startsWith("#key=")) remember("owner", takeFragment().get("key"));
  return recall("owner", "") || null;
}

/** Drop all that this browser knows of people and their games. Its settings stay. */
export function forgetPlayers() {
  for (const avatar of [...Object.keys(recall("family", {})), ...recall("characters", [])])
    for (const kind of ["picture", "cheer"]) forget(`${kind}.${avatar}`);
  for (const key of [
    "tables",
    "family",
    "lineup",
    "avatar",
    "bests",
    "tally",
    "class",
    "classes",
    "help",
    "me",
    "characters",
    "albums",
    "growth",
    "editions",
    "drafts",
    "mine",
    "origins",
    "unsent-tallies",
  ])
    remember(key, null);
}
