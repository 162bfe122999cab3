// The browser's speech. Everything here does nothing, at once, where there is no voice.

import { recall } from "./device.js";
import { language } from "./language.js";

const [spoken] = language.split("-");
const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

// An iPad marks every voice as the default, even those that sing or bleat. So names decide.
const CLEAR =
  /\b(Am[eé]lie|Audrey|Aur[eé]lie|Chantal|Marie|Nicolas|Thomas|Caroline|Hortense|Julie|Ava|Daniel|Karen|Moira|Samantha|Serena|Tessa|Hazel|Zira)\b/;
const NOVELTY =
  /eloquence|\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jacques|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Before the first tap, an iPad drops what it is asked to say and reports nothing. */
const START_WITHIN = 500;

/** The latest words, until they are known to have started. */
let unheard = "";
let hasSpoken = false;
let isPrimed = false;
/** While it is set, nothing else is said. @type {string | null} */
let announcement = null;
/** Ends the wait for the words being said. */
let finish = () => {};

// iOS speaks only once an utterance has been asked for inside a tap, and forgets that at each load.
/** @param {Event} gesture */
function unlock({ type }) {
  if (hasSpoken || !speech || recall("muted", false)) return;
  if (unheard && canSpeak()) speak(unheard);
  else if (!isPrimed) speech.speak(new SpeechSynthesisUtterance(""));
  // The end of a scroll is a `touchend` too, and doesn't count.
  isPrimed ||= type === "click";
}
for (const gesture of ["click", "touchend"]) addEventListener(gesture, unlock, true);
addEventListener("pagehide", () => hush());
speech?.addEventListener?.("voiceschanged", () => unheard && speak(unheard));
speech?.getVoices(); // Chrome starts loading its voices at the first request.

/** @param {SpeechSynthesisVoice} voice */
function merit({ name, voiceURI, lang, default: isDefault }) {
  const region = navigator.languages.find((tag) => tag.startsWith(`${spoken}-`));
  const qualities = [
    !NOVELTY.test(`${name} ${voiceURI}`),
    lang.replace("_", "-") === region,
    CLEAR.test(name),
    Boolean(isDefault),
  ];
  return qualities.reduce((sum, quality) => 2 * sum + Number(quality), 0);
}

// Only voices on the device: a remote one would send the children's names to its maker.
const chooseVoice = () =>
  speech
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(spoken))
    .sort((a, b) => merit(b) - merit(a))[0];

export const canSpeak = () => !recall("muted", false) && chooseVoice() !== undefined;

/** Say this, then stay silent until called with null. @param {string | null} words */
export function holdVoice(words) {
  announcement = null;
  speak(words ?? "");
  announcement = words;
}

export function hush() {
  if (announcement) return;
  unheard = "";
  finish();
  speech?.cancel();
}

/**
 * Interrupts what is being said. Resolves when the words end, are interrupted, or can't start.
 * @param {string} words
 * @returns {Promise<void>}
 */
export function speak(words) {
  if (announcement && words !== announcement) return Promise.resolve();
  hush();
  if (!speech || !words || recall("muted", false)) return Promise.resolve();
  unheard = words;
  const voice = chooseVoice();
  if (!voice) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
  return new Promise((done) => {
    finish = done;
    const heard = () => {
      hasSpoken = true;
      if (finish === done) unheard = "";
    };
    utterance.onstart = heard;
    utterance.onend = () => {
      if (finish === done) heard();
      done();
    };
    utterance.onerror = () => done();
    setTimeout(() => hasSpoken || done(), START_WITHIN);
    // Some browsers never report the end.
    setTimeout(done, 1500 + 90 * words.length);
    speech.speak(utterance);
  });
}
