// A class's hold on the table page: its pause, its next round, and the teacher's way back.

import { isOwnToken, ownClass } from "/static/lib/classes.js";
import { followClass } from "/static/lib/classroom.js";

/** A pupil's token opens all her tables, rematches too. @param {import("./keys.js").Keys} keys */
export function followOwnClass({ tokens, isWatching }) {
  const { id } = ownClass();
  if (isWatching) followClass(new URLSearchParams(location.search).get("class"));
  else if (tokens.some((token) => isOwnToken(id, token))) followClass(id, { isPupil: true });
}
