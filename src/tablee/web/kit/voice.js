// The browser's speech. Everything here does nothing, at once, where there is no voice.

import { recall } from "./device.js";
import { language } from "./language.js";

const [spoken] = language.split("-");
const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

/** What the browser would not let us say before the first tap. @type {string | null} */
let withheld = null;
let isUnlocked = false;

// iOS speaks only after an utterance has started inside a tap, and forgets that at each load.
function unlock() {
  if (isUnlocked || !speech) return;
  isUnlocked = true;
  speech.speak(new SpeechSynthesisUtterance(""));
  if (withheld) speak(withheld);
}
addEventListener("click", unlock, true);
addEventListener("pagehide", () => hush());
speech?.getVoices(); // Chrome starts loading its voices at the first request.

// Only voices on the device: a remote one would send the children's names to its maker.
function chooseVoice() {
  const voices = speech?.getVoices().filter((v) => v.localService && v.lang.startsWith(spoken));
  const region = navigator.languages.find((tag) => tag.startsWith(`${spoken}-`));
  const regional = voices?.filter((voice) => voice.lang.replace("_", "-") === region);
  const candidates = regional?.length ? regional : voices;
  return candidates?.find((voice) => voice.default) ?? candidates?.[0];
}

export const canSpeak = () => !recall("muted", false) && chooseVoice() !== undefined;

export function hush() {
  withheld = null;
  speech?.cancel();
}

/**
 * Interrupts what is being said. Resolves when the words end or are interrupted.
 * @param {string} words
 * @returns {Promise<void>}
 */
export function speak(words) {
  hush();
  if (!speech || !canSpeak()) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = chooseVoice() ?? null;
  utterance.lang = utterance.voice?.lang ?? language;
  utterance.rate = 0.95;
  return new Promise((done) => {
    utterance.onend = () => done();
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") withheld = words;
      done();
    };
    // Some browsers never report the end.
    setTimeout(done, 1500 + 90 * words.length);
    speech.speak(utterance);
  });
}
