// Between two players of one device. The page holds no hand while this shows.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { character } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { pointAt } from "/static/lib/pointer.js";

/** A tap this soon was meant for the screen before. */
const TOO_SOON = 600;

/**
 * @param {import("./screen.js").Screen} screen @param {import("./narrator.js").Narrator} narrator
 * @param {import("/static/kit/players.js").Player} player @param {() => void} reveal
 */
export async function handOver(screen, narrator, { name, face, colour }, reveal) {
  let isReady = false;
  function uncover() {
    if (!isReady) return;
    isReady = false;
    narrator.speech.stop();
    screen.setPhase("showing");
    reveal();
  }
  const look = { class: "handover-owner", type: "button", style: { "--seat": `var(--${colour})` } };
  screen.setCover(() =>
    h(
      "div",
      { class: "handover" },
      picture(art("pass-device")),
      h(
        "button",
        { ...look, onclick: uncover },
        character(face),
        h("span", {}, icon("eye"), h("span", {}, say("table.its-me", { name }))),
      ),
    ),
  );
  const owner = [
    .../** @type {NodeListOf<HTMLElement>} */ (screen.root.querySelectorAll(".handover-owner")),
  ];
  const brief = say("table.turn-of", { name });
  narrator.ask(line("table.handover", { name }, [art("pass-device"), face], { brief }), owner);
  sound("turn");
  await sleep(TOO_SOON);
  isReady = true;
  pointAt(owner);
  screen.setPhase("handover");
}
