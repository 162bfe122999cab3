// Which of an edition's drawings each card shows. The rules know `M1`; the table also follows which
// copy it is, and tells a seat of those that it can see, as `M1#0`, `M1#1`…

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */

/** `M1` for `M1b`. @param {string} copy */
export const idOf = (copy) => copy.slice(0, 2);

/** A table may deal more copies than its edition has. @param {Pieces} pieces @param {string[]} tags */
export const copiesNamed = (pieces, tags = []) =>
  tags.map((tag) => pieces.edition?.copies[idOf(tag)]?.[Number(tag.slice(3))] ?? idOf(tag));

/** What a move adds to name that copy. @param {Pieces} pieces @param {string} copy */
export function markOf(pieces, copy) {
  const index = pieces.edition?.copies[idOf(copy)]?.indexOf(copy) ?? -1;
  return index < 0 ? "" : `#${index}`;
}

/** Takes one of that card out of the copies. With none, it shows its first drawing. @param {string[]} copies @param {string} id */
export function takeCopy(copies, id) {
  const index = copies.findIndex((copy) => idOf(copy) === id);
  return index < 0 ? id : copies.splice(index, 1)[0];
}

/** The copies in one place of a view. @param {Pieces} pieces @param {import("./view.js").View} view @param {string} place @param {string[]} ids */
export function copiesIn(pieces, view, place, ids) {
  const copies = copiesNamed(pieces, view.copies?.[place]);
  return ids.map((id) => takeCopy(copies, id));
}
