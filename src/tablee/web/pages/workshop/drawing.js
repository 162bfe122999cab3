// Drawing on a piece: each stroke is kept on the device at once, and sent after a pause.

import { h } from "/static/kit/dom.js";
import { Pad } from "/static/lib/drawing/pad.js";
import { decodePicture, fetchPicture } from "./controls.js";
import { randomId } from "./outbox.js";

const PAUSE_MS = 2000;
const CARD_SHAPE = 5 / 7;

/** @param {import("./piece.js").PieceEditor} editor */
export async function draw(editor) {
  const { live } = editor;
  let begun = editor.begin();
  const start = await fetchPicture(editor.content.picture);
  const shape = editor.slot.piece?.kind === "back" ? CARD_SHAPE : 1;
  const pad = new Pad(shape, start && (await decodePicture(start)), onChange);
  let keeping = Promise.resolve();
  let strokes = 0;
  let timer = 0;

  /** @param {boolean} isCleared */
  function onChange(isCleared) {
    const stroke = ++strokes;
    const content = pad.content();
    live.markUnsaved(pad);
    keeping = keeping.then(async () => {
      if (isCleared) beginAgain();
      const blob = await content;
      // A blank sheet replaces nothing.
      if (blob) editor.keep({ ...begun, content: blob, settings: { brighten: "false" } });
      if (stroke === strokes) live.markSaved(pad);
    });
    editor.photo = null;
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE_MS);
  }

  // What was cleared is a drawing of its own, which goes to the shelf when the next replaces it.
  function beginAgain() {
    const { drawing, was } = begun;
    const next = { ...begun, drawing: randomId() };
    begun = next;
    live.outbox.send(drawing).then(
      () => {
        next.was = live.outbox.saved.get(drawing) ?? was;
        const waiting = live.outbox.waiting.get(next.drawing);
        if (waiting) waiting.was = next.was;
      },
      () => {},
    );
  }

  async function send() {
    await keeping;
    editor.finish(begun.drawing);
  }

  async function done() {
    await keeping;
    editor.overview();
  }

  const signal = editor.show(
    pad.canvas,
    [pad.palette(), h("div", { class: "row" }, pad.undo, pad.clear)],
    [editor.doneButton(done)],
  );
  signal.addEventListener("abort", send);
  document.addEventListener("visibilitychange", send, { signal });
}
