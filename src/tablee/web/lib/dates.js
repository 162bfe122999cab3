import { language } from "/static/kit/language.js";

/** @param {number} seconds since 1970, as the server counts */
export const formatTime = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
