// A photo or a file: it is kept from the moment it is picked, framed or not.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { kept } from "/static/kit/render.js";
import { explain, Refusal, request } from "/static/lib/api.js";
import { loadPicture } from "/static/lib/drawing/canvases.js";
import { doneButton } from "/static/lib/drawing/easel.js";
import { Framing } from "/static/lib/drawing/framing.js";
import { isSame } from "/static/lib/options.js";
import { checkbox } from "./controls.js";
import { checkSize } from "./known.js";
import { isBadFile } from "./outbox.js";

/** @typedef {import("./piece.js").PieceEditor} PieceEditor */
/** @typedef {ReturnType<PieceEditor["begin"]>} Begun */
/** @typedef {{begun: Begun, content: Blob, framing: Framing, brighten: boolean}} Photo */

const waiting = () => ({
  step: "wait",
  stage: picture(art("workshop"), "waiting"),
  tools: [h("p", { role: "status" }, say("workshop.page.wait"))],
});

/** @param {PieceEditor} editor @param {Begun} begun @param {File} file */
export async function takePhoto(editor, begun, file) {
  const { live } = editor;
  const signal = editor.show(waiting);
  const sendWhole = () => editor.finish(begun.drawing);
  try {
    checkSize(file, live.limits.picture_bytes);
    editor.keep({ ...begun, content: file, settings: {} });
    signal.addEventListener("abort", sendWhole);
    // The draft is the file upright, in a form that any browser can show.
    const call = { body: file, token: live.token, signal };
    const draft = await live.insist(() => request("POST", `${live.path}/draft`, call), signal);
    const photo = await framed(editor, begun, await draft.blob());
    if (signal.aborted) return;
    signal.removeEventListener("abort", sendWhole);
    frame(editor, { ...photo, brighten: true }, true);
  } catch (error) {
    if (signal.aborted) return;
    if (isBadFile(error)) live.outbox.drop(begun.drawing);
    editor.overview(say("edition.file.about", { file: file.name, reason: explain(error) }));
  }
}

/** @param {PieceEditor} editor @param {Begun} begun @param {Blob} content @returns {Promise<Photo>} */
async function framed({ slot }, begun, content) {
  const image = await loadPicture(content);
  if (!image) throw new Refusal(422, { reason: "workshop.page.no-picture" });
  return { begun, content, framing: new Framing(image, slot.shape), brighten: false };
}

/** @param {PieceEditor} editor */
export async function reframe(editor) {
  if (editor.photo) return frame(editor, editor.photo, false);
  const begun = editor.begin();
  const answer = await request("GET", `${editor.live.path}/pictures/${begun.was}`);
  frame(editor, await framed(editor, begun, await answer.blob()), false);
}

/** Leaving keeps it as it is framed, unless the user says no. @param {PieceEditor} editor @param {Photo} photo @param {boolean} isNew */
function frame(editor, photo, isNew) {
  const { begun, content, framing } = photo;
  const settings = () => ({ ...framing.settings, brighten: String(photo.brighten) });
  const before = settings();
  let isWanted = true;
  function cancel() {
    isWanted = false;
    if (isNew) editor.live.outbox.drop(begun.drawing);
    editor.overview();
  }
  const signal = editor.show(() => ({
    step: "frame",
    stage: kept(framing.element),
    tools: [
      framing.tools(),
      checkbox(say("workshop.page.brighten"), photo.brighten, (on) => {
        photo.brighten = on;
      }),
    ],
    buttons: [
      button({ label: say(isNew ? "workshop.page.discard" : "workshop.page.cancel") }, cancel),
      doneButton(() => editor.overview()),
    ],
  }));
  signal.addEventListener("abort", () => {
    if (!isWanted || (!isNew && isSame(settings(), before))) return;
    editor.photo = photo;
    editor.keep({ ...begun, content, settings: settings() });
    editor.finish(begun.drawing);
  });
}
