import { say } from "/static/kit/language.js";
import { transport } from "./transport.js";

/** The server said no, or (status 0) could not be reached. `message` is in the page's language. */
export class Refusal extends Error {
  /** @param {number} status @param {{code?: string, reason?: Parameters<typeof say>[0]}} body */
  constructor(status, body) {
    super(say(body.reason ?? "common.unexpected"));
    this.status = status;
    this.code = body.code ?? "unknown";
    /** @type {any} */
    this.body = body;
  }
}

/**
 * @typedef {object} Call
 * @property {unknown} [body] a `Blob` goes as it is, anything else as JSON
 * @property {string | null} [token]
 * @property {AbortSignal} [signal]
 * @property {Record<string, string>} [headers]
 */

/**
 * The successful response, or a thrown `Refusal`.
 * @param {string} method @param {string} path @param {Call} [call]
 */
export async function request(method, path, { body, token, signal, headers: extra } = {}) {
  const headers = new Headers(extra);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const payload = isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body);
  const response = await transport
    .request(path, { method, headers, body: payload, signal })
    .catch(() => {
      throw new Refusal(0, { code: "unreachable", reason: "common.unreachable" });
    });
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * Like `request`, for the answer's JSON. Its types are the route's, from Python.
 * @template {string} Method @template {string} Path
 * @param {Method} method @param {Path} path
 * @param {Omit<Call, "body"> & {body?: Wire.Route<Method, Path>["body"]}} [call]
 * @returns {Promise<Wire.Route<Method, Path>["answer"]>}
 */
export async function api(method, path, call) {
  const response = await request(method, path, call);
  return response.status === 204 ? null : response.json();
}

/** What to tell the user of anything thrown. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return say("common.unexpected");
}
