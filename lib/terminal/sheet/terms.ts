import type { Figure } from "../../base/wording.ts";
import type { CellView } from "../../controller/cell_view.ts";
import { sampleFace } from "../screen/cell_face.ts";
import {
  beside,
  type Line,
  pack,
  padded,
  widest,
  wrap,
} from "../screen/text_flow.ts";
import type { Page } from "./controls.ts";

/** The column of terms is at least this wide, so that a sheet's lists line up. */
const TERM_WIDTH = 23;

const MOUSE: readonly Figure[] = [
  ["Click", "open; on a fully flagged number, open around it"],
  ["Right or Alt-click", "flag"],
  ["Middle click, both", "open around a number"],
  ["Wheel, Alt-wheel", "scroll a large board; scroll it sideways"],
];

const TRACKS: readonly Figure[] = [
  ["Risk", "a bar is a forced guess, ? a needless one, X a blunder"],
  ["Wait", "time spent on a move; H is a long hesitation"],
  ["A dot", "a wasted click"],
  ["Click on a track", "go to that moment"],
];

const SIGNS: readonly (readonly [Partial<CellView>, string])[] = [
  [{}, "covered"],
  [{ tile: "flag" }, "flag"],
  [{ tile: "mine" }, "mine"],
  [{ tile: "exploded" }, "fatal mine"],
  [{ tile: "wrong-flag" }, "wrong flag"],
  [{ tile: 1, highlight: "clue" }, "highlighted"],
  [{ highlight: "marked" }, "marked"],
  [{ highlight: "safe" }, "safe"],
  [{ highlight: "mine" }, "must be a mine"],
];

/** Puts each meaning beside its term, or under it where the page is narrow. */
export function termLines(terms: readonly Figure[], page: Page): Line[] {
  const { width, style: { accent, plain } } = page;
  const longest = widest(terms.map(([term]) => [[term, accent]]));
  const column = Math.max(TERM_WIDTH, longest + 2);
  return terms.flatMap(([term, meaning]) => {
    if (width >= 2 * column) {
      const lead = padded([[term, accent]], column, plain);
      return beside(lead, wrap(meaning, plain, width - column), plain);
    }
    const lines = wrap(meaning, plain, width - 2);
    return [
      ...wrap(term, accent, width),
      ...beside([["  ", plain]], lines, plain),
    ];
  });
}

/** The terminal's own part of the help. */
export function gestureLines(hasTimeline: boolean, page: Page): Line[] {
  const { width, style } = page;
  const signs = SIGNS.map(([cell, label]) =>
    padded(
      [...sampleFace(cell, style), [` ${label}`, style.plain]],
      18,
      style.plain,
    )
  );
  return [
    [[hasTimeline ? "Tracks" : "Mouse", style.strong]],
    ...termLines(hasTimeline ? TRACKS : MOUSE, page),
    [],
    [["Cells", style.strong]],
    ...pack(signs, ["", style.plain], width),
  ];
}
