// Hands a file to the person: the one way, for every page and both doors.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { openDialog } from "./chrome.js";

const KEPT_FOR = 60_000;

/**
 * Downloads it or, where the device has a share sheet, offers that too: an iPad's Home Screen app
 * may not download at all. The sheet opens only just after a tap, so the offer waits for a new one.
 * @param {Blob} content @param {string} name
 * @returns {Promise<boolean>} false if the person closed the offer without taking the file
 */
export async function saveFile(content, name) {
  const file = new File([content], name, { type: content.type });
  if (!navigator.canShare?.({ files: [file] })) {
    download(file);
    return true;
  }
  const save = () => {
    download(file);
    dialog.close("taken");
  };
  const share = () =>
    navigator.share({ files: [file] }).then(
      () => dialog.close("taken"),
      // Chrome says that it can share a zip, then refuses.
      (error) => error.name === "NotAllowedError" && save(),
    );
  const dialog = openDialog(say("common.file.title"), () =>
    h(
      "div",
      { class: "stack" },
      h("p", {}, name),
      button({ label: say("common.file.share"), icon: "upload", kind: "primary big" }, share),
      button({ label: say("common.file.download"), icon: "download" }, save),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue === "taken";
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
