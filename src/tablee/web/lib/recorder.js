// Three seconds of sound. Each browser records its own format, so it is kept as WAV, which all play.

import { button, h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { sleep } from "/static/kit/motion.js";
import { redraw } from "/static/kit/render.js";
import { playRecording, useAudioSession } from "/static/kit/sound.js";
import { hush, speak } from "/static/kit/voice.js";
import { askAnAdult } from "./adult.js";
import { openDialog } from "./chrome.js";

const [SECONDS, RATE] = [3, 16_000];
/** Of full scale: a whisper is made louder, but not the hiss of a silent room. */
const [LOUDEST, QUIETEST] = [0.9, 0.05];

/** False on a plain-http address too. Views are drawn again if there turns out to be no microphone. */
export let canRecord = Boolean(navigator.mediaDevices && globalThis.MediaRecorder);

// This asks for no permission.
navigator.mediaDevices?.enumerateDevices().then(
  (devices) => {
    canRecord &&= devices.some(({ kind }) => kind === "audioinput");
    redraw();
  },
  () => {},
);

/** 16 bits, mono. @param {Float32Array} samples */
function wav(samples) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), QUIETEST);
  const data = Int16Array.from(samples, (sample) => (0x7fff * LOUDEST * sample) / peak);
  const [u16, u32] = [Uint16Array, Uint32Array];
  const format = [u32.of(16), u16.of(1, 1), u32.of(RATE, 2 * RATE), u16.of(2, 16)];
  const parts = ["WAVEfmt ", ...format, "data", u32.of(data.byteLength), data];
  return new Blob(["RIFF", u32.of(new Blob(parts).size), ...parts], { type: "audio/wav" });
}

/** The microphone is open for no longer than this takes. @param {() => Promise<unknown>} speaking */
async function record(speaking) {
  useAudioSession("play-and-record");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const recorder = new MediaRecorder(stream);
  /** @type {Promise<BlobEvent>} */
  const ended = new Promise((done) => recorder.addEventListener("dataavailable", done));
  try {
    recorder.start();
    await speaking();
    recorder.stop();
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
  const recorded = await (await ended).data.arrayBuffer();
  const decoded = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(recorded);
  return wav(decoded.getChannelData(0).subarray(0, SECONDS * RATE));
}

/**
 * The adult's step, then the recording, which she hears before keeping it.
 * @param {string} title @returns {Promise<Blob | null>}
 */
export async function askForSound(title) {
  if (!(await askAnAdult(say("recorder.warning")))) return null;
  /** @type {"ready" | "asking" | "recording" | "recorded" | "refused"} */
  let stage = "ready";
  /** @type {Blob | null} */
  let sound = null;
  let isKept = false;
  const listen = () => sound && playRecording(URL.createObjectURL(sound));

  async function start() {
    if (stage === "asking" || stage === "recording") return;
    hush();
    stage = "asking";
    try {
      sound = await record(() => {
        stage = "recording";
        redraw();
        return Promise.race([sleep(1000 * SECONDS), closed]);
      });
      stage = "recorded";
    } catch {
      stage = "refused";
    }
    useAudioSession("playback");
    if (stage === "recorded" && dialog.open) listen();
  }
  function keep() {
    isKept = true;
    dialog.close();
  }

  const dialog = openDialog(title, () => {
    const look = { class: `microphone ${stage}`, "aria-label": say("recorder.start") };
    return h(
      "div",
      { class: "recorder" },
      h("button", { ...look, type: "button", onclick: start }, icon("microphone")),
      h("p", { role: "status" }, say(`recorder.stage.${stage}`)),
      h(
        "div",
        { class: "row" },
        stage === "recorded" && [
          button({ label: say("recorder.listen"), icon: "sound" }, listen),
          button({ label: say("recorder.keep"), icon: "check", kind: "primary" }, keep),
        ],
      ),
    );
  });
  /** @type {Promise<Event>} */
  const closed = new Promise((done) => dialog.addEventListener("close", done));
  speak(say("recorder.stage.ready"));
  await closed;
  return isKept ? sound : null;
}
