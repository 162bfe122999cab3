// Runs first in each page's frame, and makes it behave like a page of the server.

import { at, currentPath, useNavigation } from "/static/kit/addresses.js";
import { useTransport } from "/static/lib/transport.js";
import { hasCatalogue } from "/static/start.js";
import { SITE } from "./site.js";
import { showStatus } from "./status.js";

/** @type {import("./app.js").App} */
const app = /** @type {any} */ (frameElement)?.tablee;

/** @param {string | URL} address */
function pathOf(address) {
  const { pathname, search, hash } = new URL(address, location.href);
  return (pathname.slice(at("").length) || "/") + search + hash;
}

/** The top document keeps the history, so every way of leaving a page goes through it. */
function followAddresses() {
  history.replaceState(app.state, "", at(app.path));
  const tell = () => app.moved(pathOf(location.href), history.state);
  for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
    const original = history[method].bind(history);
    history[method] = (...values) => {
      original(...values);
      tell();
    };
  }
  addEventListener("popstate", tell);
  useNavigation({
    assign: (address) => app.go(pathOf(address)),
    replace: (address) => app.go(pathOf(address), true),
    reload: app.reload,
  });
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (link.hasAttribute("download") || !link.href.startsWith(location.origin)) return;
    event.preventDefault();
    const isHere = link.pathname === at(currentPath()) && link.search === location.search;
    const target = isHere && document.getElementById(link.hash.slice(1));
    if (target) target.scrollIntoView();
    else app.go(pathOf(link.href));
  });
  new MutationObserver(() => {
    parent.document.title = document.title;
    parent.document.documentElement.lang = document.documentElement.lang;
  }).observe(document.head, { subtree: true, childList: true });
}

/** @type {import("/static/lib/transport.js").Transport["request"]} */
async function request(path, { method = "GET", headers, body, signal }) {
  const sent = new Headers(headers);
  const answer = await app.request({
    method,
    path,
    token: sent.get("Authorization")?.replace("Bearer ", ""),
    contentType: sent.get("Content-Type") ?? "",
    body: /** @type {string | Blob | undefined} */ (body),
  });
  signal?.throwIfAborted();
  return new Response(answer.status === 204 ? null : answer.body, answer);
}

/** @type {import("/static/lib/transport.js").Transport["connect"]} */
function connect(path) {
  /** @type {any} */
  const socket = { readyState: WebSocket.CONNECTING };
  const line = app.connect(path, {
    opened() {
      socket.readyState = WebSocket.OPEN;
      socket.onopen?.({});
    },
    heard: (data) => socket.onmessage?.({ data }),
    closed() {
      socket.readyState = WebSocket.CLOSED;
      socket.onclose?.({});
    },
  });
  return Object.assign(socket, line);
}

if (app) {
  followAddresses();
  for (const type of ["pointerdown", "keydown", "click", "dragenter"])
    addEventListener(type, app.touched, { capture: true });
  useTransport({ request, connect });
  hasCatalogue.then(() => showStatus(app));
} else {
  location.replace(SITE);
}
