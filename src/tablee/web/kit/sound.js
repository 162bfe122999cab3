// Soft sounds, synthesised note by note, and those that people have recorded.

import { recall, remember } from "./device.js";
import { button } from "./dom.js";
import { say } from "./language.js";
import { hush } from "./voice.js";

/** @typedef {[start: number, hertz: number, seconds: number, endHertz?: number]} Note */

/** @param {number} apart @param {number} seconds @param {...number} pitches @returns {Note[]} */
const run = (apart, seconds, ...pitches) => pitches.map((hertz, i) => [i * apart, hertz, seconds]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [[0, 620, 0.06, 520]],
  no: run(0.12, 0.14, 262, 220),
  turn: run(0.11, 0.25, 659, 880),
  rattle: run(0.055, 0.035, 310, 420, 280, 460, 340, 400, 290, 440, 320),
  land: run(0.07, 0.05, 240, 190, 260, 170),
  sparkle: run(0.06, 0.22, 1047, 1319, 1568, 2093),
  step: [[0, 392, 0.18]],
  slide: [[0, 520, 0.25, 300]],
  card: [[0, 300, 0.09, 520]],
  pounce: [
    [0, 130, 0.3, 330],
    [0.35, 150, 0.25, 70],
  ],
  munch: run(0.18, 0.09, 210, 170, 210, 160),
  boo: [[0.15, 330, 0.55, 165]],
  giggle: run(0.075, 0.06, 620, 560, 640, 540, 600),
  cheer: [
    [0, 330, 0.16, 660],
    [0.2, 390, 0.2, 780],
  ],
  gasp: [[0, 300, 0.22, 560]],
  party: run(0.13, 0.35, 523, 659, 784, 1047, 784, 1047, 1319),
};

const PENTATONIC = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

/** A sound asked for as a finger came down, before the output could start. @type {(() => unknown) | null} */
let owed = null;

function openOutput() {
  if (globalThis.AudioContext && !recall("muted", false)) audio ??= new AudioContext();
}

// Opening the output is slow, so it is done ahead. It starts only in a finished gesture.
setTimeout(openOutput, 300);
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, start, true);

function start() {
  openOutput();
  if (!audio || audio.state === "running") return;
  // Otherwise an iPad's silent mode mutes the sounds, but not the voice.
  useAudioSession("playback");
  const pay = () => {
    if (audio?.state === "running") owed?.();
    owed = null;
  };
  audio.resume().then(pay, () => {});
}

/** @param {keyof typeof SOUNDS} name @param {number} rise steps up a five-note scale */
export function sound(name, rise = 0) {
  if (recall("muted", false)) return;
  if (audio?.state !== "running") {
    const asked = performance.now();
    owed = () => performance.now() - asked < 1000 && sound(name, rise);
    return;
  }
  const semitones = 12 * (Math.floor(rise / 5) % 2) + PENTATONIC[rise % 5];
  const shift = 2 ** (semitones / 12);
  for (const [delay, hertz, seconds, endHertz = hertz] of /** @type {Note[]} */ (SOUNDS[name])) {
    const at = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz * shift, at);
    tone.frequency.exponentialRampToValueAtTime(endHertz * shift, at + seconds);
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.14, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** @type {AudioBufferSourceNode | undefined} */
let playing;

/** Resolves at its end. It stops the one before, and one that can't be read stays silent. @param {string} url */
export async function playRecording(url) {
  if (recall("muted", false) || !audio) return;
  try {
    const buffer = await audio.decodeAudioData(await (await fetch(url)).arrayBuffer());
    playing?.stop();
    playing = new AudioBufferSourceNode(audio, { buffer });
    playing.connect(audio.destination);
    playing.start();
    await new Promise((done) => playing?.addEventListener("ended", done));
  } catch {
    // Sound is never the only signal.
  }
}

/** An iPad records in no other mode than `play-and-record`. @param {"playback" | "play-and-record"} type */
export function useAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = type;
}

/** In a view. It switches the sounds and the voice together. */
export function muteButton() {
  const isMuted = recall("muted", false);
  const label = say(isMuted ? "common.sound-on" : "common.sound-off");
  return button({ label, icon: isMuted ? "mute" : "sound", kind: "round mute" }, () => {
    remember("muted", !isMuted);
    hush();
    start();
  });
}
