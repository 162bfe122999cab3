// A photo or a file: it is kept from the moment it is picked, framed or not.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain, request } from "/static/lib/api.js";
import { Framing } from "/static/lib/drawing/framing.js";
import { checkbox, decodePicture, fetchPicture } from "./controls.js";
import { checkSize } from "./known.js";
import { isPassing } from "./live.js";
import { isBadFile, pauseAfter } from "./outbox.js";

/** @typedef {import("./piece.js").PieceEditor} PieceEditor */
/** @typedef {ReturnType<PieceEditor["begin"]>} Begun */
/** @typedef {{begun: Begun, content: Blob, framing: Framing, brighten: boolean}} Photo */

/** @param {PieceEditor} editor @param {Begun} begun @param {File} file */
export async function takePhoto(editor, begun, file) {
  const signal = editor.wait();
  const sendWhole = () => editor.finish(begun.drawing);
  try {
    checkSize(file, editor.limits.picture_bytes);
    editor.keep({ ...begun, content: file, settings: {} });
    signal.addEventListener("abort", sendWhole);
    const content = await draft(editor.live, file, signal);
    const framing = new Framing(await decodePicture(content));
    if (signal.aborted) return;
    signal.removeEventListener("abort", sendWhole);
    frame(editor, { begun, content, framing, brighten: true }, true);
  } catch (error) {
    if (signal.aborted) return;
    if (isBadFile(error)) editor.live.outbox.drop(begun.drawing);
    editor.overview(say("edition.file.about", { file: file.name, reason: explain(error) }));
  }
}

/**
 * The file upright, in a form that any browser can show. A busy server is waited for.
 * @param {import("./live.js").LiveEdition} live @param {File} body @param {AbortSignal} signal
 */
async function draft({ path, token }, body, signal) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await request("POST", `${path}/draft`, { body, token, signal })).blob();
    } catch (error) {
      if (!isPassing(error) || signal.aborted) throw error;
      await pauseAfter(tries);
    }
  }
}

/** @param {PieceEditor} editor */
export async function reframe(editor) {
  if (editor.photo) return frame(editor, editor.photo, false);
  const begun = editor.begin();
  const content = await fetchPicture(editor.content.picture);
  if (!content) return;
  const framing = new Framing(await decodePicture(content));
  frame(editor, { begun, content, framing, brighten: false }, false);
}

/** Leaving keeps it as it is framed, unless the user says no. @param {PieceEditor} editor @param {Photo} photo @param {boolean} isNew */
function frame(editor, photo, isNew) {
  const { begun, content, framing } = photo;
  const settings = () => ({ ...framing.settings, brighten: String(photo.brighten) });
  const before = JSON.stringify(settings());
  let isWanted = true;
  function cancel() {
    isWanted = false;
    if (isNew) editor.live.outbox.drop(begun.drawing);
    editor.overview();
  }
  const signal = editor.show(
    framing.element,
    [
      h("p", {}, say("workshop.page.frame-how")),
      h("div", { class: "sources" }, framing.tools()),
      checkbox(say("workshop.page.brighten"), photo.brighten, (on) => {
        photo.brighten = on;
      }),
    ],
    [
      button({ label: say(isNew ? "workshop.page.discard" : "workshop.page.cancel") }, cancel),
      editor.doneButton(() => editor.overview()),
    ],
  );
  signal.addEventListener("abort", () => {
    if (!isWanted || (!isNew && JSON.stringify(settings()) === before)) return;
    editor.photo = photo;
    editor.keep({ ...begun, content, settings: settings() });
    editor.finish(begun.drawing);
  });
}
