// One file for all that a device holds. The pages add what they remember: every `tablee.*` key.

import { reloadPage } from "/static/kit/addresses.js";
import { isCharacter } from "/static/kit/characters.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api, request } from "./api.js";
import { attempt, notice, openDialog } from "./chrome.js";
import { fileButton } from "./file-button.js";
import { saveFile } from "./files.js";

const PATH = "/api/device/backup";

/** @param {import("./editions.js").Edition[]} editions the device's @param {() => unknown} saved */
export function backupPanel(editions, saved) {
  const changed = editions.filter((edition) => !edition.is_exported);
  const names = changed.map(({ name }) => name);
  const save = attempt(async () => {
    if (!(await saveDevice())) return;
    // A full device must not spoil a backup that has worked.
    for (const { id } of changed) await api("POST", `/api/editions/${id}/exported`).catch(() => {});
    await saved();
  });
  const restore = { label: say("offline.backup.restore"), icon: "upload" };
  return h(
    "section",
    { class: "stack backup" },
    h("p", { class: "aside" }, say("offline.backup.why")),
    names.length > 0 && h("p", {}, h("strong", {}, say("offline.backup.unexported", { names }))),
    h(
      "div",
      { class: "row" },
      button({ label: say("offline.backup.save"), icon: "download" }, save),
      fileButton(restore, { accept: ".zip,application/zip" }, attempt(restoreDevice)),
    ),
  );
}

/** Whether the person took the file. */
async function saveDevice() {
  notice(say("offline.backup.saving"));
  const remembered = Object.entries(localStorage).filter(([key]) => key.startsWith("tablee."));
  const response = await request("POST", PATH, { body: Object.fromEntries(remembered) });
  const date = new Date().toLocaleDateString("sv");
  return saveFile(await response.blob(), `${say("offline.backup.file", { date })}.zip`);
}

/** @param {File} file */
async function restoreDevice(file) {
  notice(say("offline.import.opening"));
  const { keys, problems, ...counts } = await api("PUT", PATH, { body: file });
  const faults = problems.map((problem) => say(problem));
  for (const [key, text] of Object.entries(keys)) {
    if (!key.startsWith("tablee.")) continue;
    try {
      const here = JSON.parse(localStorage.getItem(key) ?? "null");
      localStorage.setItem(key, JSON.stringify(joined(here, JSON.parse(text))));
    } catch {
      faults.push(say("offline.edition-unsaved"));
    }
  }
  document.querySelector(".notice")?.remove();
  const lines = [say("offline.backup.restored", counts), ...new Set(faults)];
  const content = h(
    "div",
    { class: "stack" },
    lines.map((line) => h("p", {}, line)),
  );
  openDialog(say("offline.backup.restore"), content).addEventListener("close", reloadPage);
}

/** A sticker is known by its table, and a drawn character is its own id. @param {any} item */
const idOf = (item) => item?.id ?? item?.table ?? (isCharacter(item) && item);

/**
 * The device keeps what it has, and gains what it lacks. Of two counts, the larger is the later.
 * @param {any} here @param {any} saved @returns {unknown}
 */
export function joined(here, saved) {
  if (here === null || here === undefined) return saved;
  if (typeof here === "number" && typeof saved === "number") return Math.max(here, saved);
  if (typeof here !== "object" || typeof saved !== "object" || !saved) return here;
  if (Array.isArray(here) && Array.isArray(saved)) {
    // Lists of things with no id, such as a line-up, are not to be mixed.
    if (![...here, ...saved].every(idOf)) return saved.length > here.length ? saved : here;
    return [...here, ...saved.filter((item) => !here.map(idOf).includes(idOf(item)))];
  }
  const keys = Object.keys({ ...here, ...saved });
  return Object.fromEntries(keys.map((key) => [key, joined(here[key], saved[key])]));
}
