// The one way from a page to the tables, wherever they run.

import { at } from "/static/kit/addresses.js";

/** @typedef {Pick<WebSocket, "send" | "close" | "readyState" | "onopen" | "onmessage" | "onclose">} Socket */

/**
 * @typedef {object} Transport
 * @property {(path: string, init: RequestInit) => Promise<Response>} request
 * @property {(path: string) => Socket} connect
 */

/** Tablée's server, unless `useTransport` says otherwise. @type {Transport} */
export let transport = {
  request: (path, init) => fetch(at(path), init),
  connect: (path) => new WebSocket(location.origin.replace(/^http/, "ws") + at(path)),
};

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}
