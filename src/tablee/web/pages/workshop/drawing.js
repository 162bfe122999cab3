// Drawing on a piece: each stroke is kept on the device at once, and sent after a pause.

import { h } from "/static/kit/dom.js";
import { Pieces } from "/static/kit/pieces.js";
import { kept } from "/static/kit/render.js";
import { attempt } from "/static/lib/chrome.js";
import { asPng, loadPicture } from "/static/lib/drawing/canvases.js";
import { doneButton } from "/static/lib/drawing/easel.js";
import { Pad } from "/static/lib/drawing/pad.js";
import { palette } from "/static/lib/drawing/palette.js";
import { place } from "./shelf.js";

const PAUSE_MS = 2000;

/** What the card will print over her drawing. @param {import("./live.js").LiveEdition} live @param {import("./slots.js").Slot} slot */
function guideOver({ game, edition, inventing }, { id, piece }) {
  if (!piece || !inventing?.builders[piece.kind]) return null;
  const bare = new Pieces(game, { ...edition, art: { ...edition.art, [id]: "" } });
  return h("div", { class: "guide", "aria-hidden": true }, inventing.face(bare, piece, id));
}

/** @param {import("./piece.js").PieceEditor} editor */
export async function draw(editor) {
  const { live, slot } = editor;
  const { outbox } = live;
  const { shape } = slot;
  /** What was cleared is a drawing of its own, which goes to the shelf when the next replaces it. */
  const drawings = [editor.begin()];
  const start = await loadPicture(outbox.unsentFor(slot.id)?.content ?? editor.content.picture);
  const pad = new Pad(shape, start, onChange);
  const guide = guideOver(live, slot);
  let states = 0;
  let timer = 0;

  /** @param {boolean} isCleared */
  function onChange(isCleared) {
    if (isCleared) drawings.unshift({ ...editor.begin(), after: drawings[0].drawing });
    const settings = { brighten: "false", state: String(++states) };
    if (pad.isUntouched || pad.isBlank) outbox.drop(drawings[0].drawing);
    else editor.keep({ ...drawings[0], content: asPng(pad.canvas), settings });
    editor.photo = null;
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_MS);
  }

  function send() {
    for (const { drawing } of drawings) editor.finish(drawing);
  }

  /** Strokes that were saved and then undone leave the piece, which gets back what it had. */
  async function withdraw() {
    const undone = pad.isUntouched ? drawings : drawings.slice(0, Number(pad.isBlank));
    for (const { drawing } of undone) outbox.drop(drawing);
    await Promise.all(undone.map(({ drawing }) => outbox.send(drawing)));
    if (!undone.some(({ drawing }) => outbox.saved.get(drawing) === editor.content.version)) return;
    const { was, after = "" } = undone[undone.length - 1];
    await place(live, slot, outbox.saved.get(after) ?? was);
  }

  const signal = editor.show(() => ({
    step: "pad",
    shape,
    stage: [kept(pad.canvas), guide && kept(guide)],
    tools: palette(pad),
    buttons: [doneButton(() => editor.overview())],
  }));
  signal.addEventListener("abort", () => attempt(withdraw)().then(send));
  document.addEventListener("visibilitychange", send, { signal });
}
