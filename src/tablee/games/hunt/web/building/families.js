// Who beats whom: she taps a family on the wheel, then its prey. Families come and go beside it.

import { button, h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { placesOnWheel, wheelArrows } from "../wheel.js";

/** @typedef {import("/static/kit/inventing.js").Desk} Desk */
/** @typedef {Record<string, string>} Prey */

const ORDER = [..."MASDE"];

/** In the rules' own order, with no family that is gone or beats itself. @param {Prey} prey @returns {Prey} */
function tidied(prey) {
  const families = ORDER.filter((id) => id in prey);
  const hunted = (/** @type {string} */ id) =>
    families.filter((other) => other !== id && prey[id].includes(other));
  return Object.fromEntries(families.map((id) => [id, hunted(id).join("")]));
}

/** It takes its place in the ring: the one before it beats it, and it beats the next. @param {Prey} prey @param {string} added */
function withFamily(prey, added) {
  const ring = ORDER.filter((id) => id in prey || id === added);
  const [before, next] = [-1, 1].map(
    (by) => ring.at((ring.indexOf(added) + by) % ring.length) ?? "",
  );
  return tidied({ ...prey, [before]: prey[before].replace(next, "") + added, [added]: next });
}

/** Whoever beat only that family inherits its prey. @param {Prey} prey @param {string} gone */
function withoutFamily(prey, gone) {
  const others = Object.entries(prey).filter(([id]) => id !== gone);
  return tidied(
    Object.fromEntries(others.map(([id, own]) => [id, own === gone ? prey[gone] : own])),
  );
}

/** @param {Desk} desk */
export function buildFamilies(desk) {
  const { pieces, usual, options, memory } = desk;
  const every = [...usual.families, ...usual.spare_families];
  const usualPrey = Object.fromEntries(usual.families.map(({ id, prey }) => [id, prey]));
  /** @type {Prey} */
  const prey = options.prey ?? usualPrey;
  const families = every.filter(({ id }) => id in prey);
  const spare = every.find(({ id }) => !(id in prey));
  const picked = families.find(({ id }) => id === memory.picked);
  const colourOf = (/** @type {string} */ id) => pieces.colour(id);

  /** @param {Prey} next @param {string} about */
  function choose(next, about) {
    memory.picked = null;
    const isUsual = ORDER.every((id) => next[id] === usualPrey[id]);
    return desk.change(["prey"], isUsual ? undefined : next, () => desk.familySentence(about));
  }

  /** @param {string} id */
  function tap(id) {
    const from = picked?.id;
    if (from && from !== id) {
      const toggled = prey[from].includes(id) ? prey[from].replace(id, "") : prey[from] + id;
      return choose(tidied({ ...prey, [from]: toggled }), from);
    }
    memory.picked = from ? null : id;
    const one = { id: `term.the_${every.find((family) => family.id === id)?.term}` };
    desk.tell(() => (from ? say("hunt.build.prey.how") : say("hunt.build.prey.whom", { one })));
  }

  /** Its special cards go first, since they can't be without it. @param {string} gone */
  async function remove(gone) {
    const cards = Object.entries(options.cards ?? {});
    const kept = cards.filter(([card]) => card[0] !== gone);
    const rest = kept.length ? Object.fromEntries(kept) : undefined;
    if (kept.length < cards.length && !(await desk.change(["cards"], rest))) return;
    const next = withoutFamily(prey, gone);
    const isMade = await choose(next, Object.keys(next)[0]);
    if (!isMade && kept.length < cards.length) await desk.change(["cards"], options.cards);
  }

  const places = placesOnWheel(families.length);
  const stations = families.map(({ id, term, emblem }, index) =>
    h(
      "button",
      {
        type: "button",
        class: "station",
        key: id,
        "data-family": id,
        "aria-label": capitalised(say(`term.${term}`)),
        "aria-pressed": id === picked?.id,
        style: { left: `${places[index][0]}%`, top: `${places[index][1]}%`, "--hue": colourOf(id) },
        onclick: () => tap(id),
      },
      picture(pieces.url(emblem)),
    ),
  );
  const lines = families.map(({ id, term, emblem }) => {
    const one = { id: `term.the_${term}` };
    const rename = { label: say("hunt.build.prey.edit", { one }), icon: "pencil", kind: "round" };
    return h(
      "li",
      { key: id, style: { "--hue": colourOf(id) } },
      picture(pieces.url(emblem)),
      h("span", {}, desk.familySentence(id)),
      button(rename, () => desk.openFamily(id)),
    );
  });
  const add = { label: say("hunt.build.prey.add"), icon: "plus" };
  const mayRemove = picked && families.length > usual.facts.limits.families[0];
  const addOrRemove = mayRemove
    ? desk.carefulButton({ label: say("hunt.build.prey.remove"), icon: "trash" }, () =>
        remove(picked.id),
      )
    : spare && button(add, () => choose(withFamily(prey, spare.id), spare.id));
  return h(
    "div",
    { class: "food-chain" },
    h("div", { class: "wheel" }, wheelArrows(prey, colourOf), stations),
    h("div", { class: "stack" }, addOrRemove, h("ul", {}, lines)),
  );
}
