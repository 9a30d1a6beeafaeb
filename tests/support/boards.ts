import { layoutOf } from "../../lib/engine/layout.ts";
import { COVERED, FLAGGED, QUESTIONED } from "../../lib/engine/position.ts";

const MARKS = { ".": COVERED, F: FLAGGED, "?": QUESTIONED };

/** A layout from rows of `.` and `*`. */
export function board(...rows) {
  const mines = [...rows.join("")].flatMap((c, cell) =>
    c === "*" ? [cell] : []
  );
  return layoutOf({ width: rows[0].length, height: rows.length }, mines);
}

/** A position from rows of digits, `.`, `F` and `?`. */
export function position(mines, ...rows) {
  const cells = Uint8Array.from([...rows.join("")], (c) => MARKS[c] ?? +c);
  return { width: rows[0].length, height: rows.length, mines, cells };
}

/** The rows that `position` would read. */
export function rowsOf({ width, cells }) {
  const text = [...cells].map((shown) => "012345678.F?"[shown]).join("");
  return text.match(new RegExp(`.{${width}}`, "g"));
}
