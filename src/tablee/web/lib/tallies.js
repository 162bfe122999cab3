// A device's tallies wait on it until the class has them, across a network cut or a change of page.

import { recall, remember } from "/static/kit/device.js";
import { api, explain, Refusal } from "./api.js";
import { notice } from "./chrome.js";

/** @typedef {{counts: Record<string, number>, series: number}} DeviceTally */

const [BETWEEN_SENDS, BEFORE_RETRY] = [300, 3000];

/** @param {string} id @param {string} token */
export function tallySender(id, token) {
  const [key, path] = ["unsent-tallies", `/api/classes/${id}/tallies/`];
  const unsent = () =>
    recall(key, /** @type {{path: string, token: string, body: DeviceTally}[]} */ ([]));
  const others = (/** @type {string} */ sent) => unsent().filter((one) => one.path !== sent);
  let isSending = false;

  /** One request at a time, and only the latest of each experiment. */
  async function flush() {
    const call = unsent().find((one) => one.token === token);
    if (isSending || !call) return;
    isSending = true;
    // A newer tally takes its place, unmarked, and so stays to be sent.
    remember(key, [{ ...call, isOnItsWay: true }, ...others(call.path)]);
    const isSettled = await api("PUT", call.path, call).then(() => true, isFinal);
    if (isSettled)
      remember(
        key,
        unsent().filter((one) => one.path !== call.path || !("isOnItsWay" in one)),
      );
    await new Promise((done) => setTimeout(done, isSettled ? BETWEEN_SENDS : BEFORE_RETRY));
    isSending = false;
    flush();
  }

  /** @param {string} experiment @param {DeviceTally} body */
  function send(experiment, body) {
    const ours = others(path + experiment).filter((one) => one.token === token);
    remember(key, [...ours, { path: path + experiment, token, body }]);
    flush();
  }

  return { send, flush };
}

/** Whether to give up, which it then explains. @param {unknown} error */
function isFinal(error) {
  if (error instanceof Refusal && (error.status === 0 || error.status >= 500)) return false;
  notice(explain(error));
  return true;
}
