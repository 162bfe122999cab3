// Opening a class, or going back to one.

import { at, goTo } from "/static/kit/addresses.js";
import { art, button, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { api, Refusal } from "/static/lib/api.js";
import { attempt, pageHeader } from "/static/lib/chrome.js";
import { forgetClass, rememberTaught, taughtClasses } from "/static/lib/classes.js";
import { formatTime } from "/static/lib/dates.js";
import { planForm } from "./plan.js";

/** @param {[string, string]} known */
async function earlierClass([id, token]) {
  try {
    const known = await api("GET", `/api/classes/${id}`, { token });
    const { pupils, created } = /** @type {Wire.ClassTaught} */ (known);
    const label = say("class.summary", { when: formatTime(created), count: pupils.length });
    return [{ id, label }];
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) forgetClass(id);
    return [];
  }
}

export async function offerNewClass() {
  const query = new URLSearchParams(location.search);
  const [{ plan, view }, found] = await Promise.all([
    planForm({ game: query.get("game") ?? "", edition: query.get("edition") }),
    Promise.all(Object.entries(taughtClasses()).reverse().map(earlierClass)),
  ]);
  const open = attempt(async () => {
    const { id, token, url } = await api("POST", "/api/classes", {
      body: { ...plan, mixes: true },
    });
    rememberTaught(id, token);
    goTo(at(url));
    // Stay busy until the page goes, so that a second click opens no second class.
    await new Promise((done) => addEventListener("pageshow", done, { once: true }));
  });
  const earlier = () =>
    found.flat().map(({ id, label }) => link({ label, picture: art("class") }, at(`/class/${id}`)));
  draw(document.body, () => [
    pageHeader(say("class.title"), art("class")),
    h(
      "main",
      { class: "page stack class-start" },
      found.flat().length > 0 &&
        h("section", { class: "row" }, h("h2", {}, say("class.earlier")), earlier()),
      h("h2", {}, say("class.plan.ask")),
      view(),
      h(
        "div",
        { class: "row go" },
        button({ label: say("class.open"), icon: "play", kind: "primary big" }, open),
      ),
      h("p", { class: "aside" }, say("class.pitch")),
      h(
        "div",
        { class: "row" },
        link({ label: say("guide.title"), picture: art("book") }, at("/guide")),
      ),
    ),
  ]);
}
