// Between two players of one device. The page holds no hand while this shows.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { pointAt } from "/static/lib/pointer.js";

/** A tap this soon was meant for the screen before. */
const TOO_SOON = 600;

export class Handover {
  isOpen = false;

  /** @param {import("./parts.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  /** @param {import("/static/kit/players.js").Player} player @param {() => void} reveal */
  async open(player, reveal) {
    const { narrator, screen } = this.parts;
    const { name, face, colour } = player;
    const owner = h(
      "button",
      { class: "handover-owner", type: "button", style: { "--seat": `var(--${colour})` } },
      picture(face),
      h("span", {}, icon("eye"), h("span", {}, say("table.its-me", { name }))),
    );
    this.isOpen = true;
    screen.setCover(h("div", { class: "handover" }, picture(art("pass-device")), owner));
    narrator.ask({ words: say("table.handover", { name }), pictures: [art("pass-device"), face] }, [
      owner,
    ]);
    sound("turn");
    await sleep(TOO_SOON);
    owner.addEventListener("click", reveal, { once: true });
    pointAt([owner]);
    screen.setPhase("handover");
  }

  close() {
    if (this.isOpen) this.parts.screen.setCover();
    this.isOpen = false;
  }
}
