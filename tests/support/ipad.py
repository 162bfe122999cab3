"""Speech and sound as an iPad has them, for Chromium. `spoken` and `notes` record what is heard."""

_FAKES = """{
  // Only a finished gesture counts. A pointerdown is not one.
  let isInGesture = false;
  for (const gesture of ["touchend", "click"]) {
    addEventListener(gesture, () => {
      isInGesture = true;
      setTimeout(() => { isInGesture = false; });
    }, true);
  }

  let [maySpeak, current] = [!LOCKED, null];
  globalThis.spoken = [];
  globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voice = (name, lang, localService = true) => ({ name, lang, localService, default: true });
  Object.defineProperty(globalThis, "speechSynthesis", { value: {
    getVoices: () => [
      voice("Audrey (online)", "fr-CA", false),
      voice("Bahh", "en-US"),
      voice("Grandma", "fr-CA"),
      voice("Jacques", "fr-FR"),
      voice("Samantha", "en-US"),
      voice("Thomas", "fr-FR"),
    ],
    cancel() {
      current?.onerror?.({ error: "canceled" });
      current = null;
    },
    speak(utterance) {
      maySpeak ||= isInGesture;
      if (!maySpeak || !utterance.text) return;
      current = utterance;
      const whileCurrent = (action) => () => current === utterance && action();
      queueMicrotask(whileCurrent(() => {
        spoken.push({ voice: utterance.voice.name, text: utterance.text });
        utterance.onstart?.();
      }));
      // About fifteen characters a second.
      setTimeout(whileCurrent(() => utterance.onend?.()), 300 + 65 * utterance.text.length);
    },
  }});

  globalThis.notes = 0;
  navigator.audioSession = { type: "auto" };
  const ramp = new Proxy({}, { get: () => () => {} });
  globalThis.AudioContext = class {
    state = "suspended";
    currentTime = 0;
    async resume() {
      if (isInGesture || !LOCKED) setTimeout(() => { this.state = "running"; });
      await new Promise((done) => setTimeout(done));
    }
  };
  globalThis.OscillatorNode = globalThis.GainNode = class {
    frequency = ramp;
    gain = ramp;
    connect(next) { return next; }
    // The silent mode is on.
    start() { if (navigator.audioSession.type === "playback") notes++; }
    stop() {}
  };
}"""

IPAD = _FAKES.replace("LOCKED", "true")
VOICE = _FAKES.replace("LOCKED", "false")
"""The same, with no wait for a first tap."""


def heard(page):
    return page.evaluate("spoken.map(({ text }) => text)")
