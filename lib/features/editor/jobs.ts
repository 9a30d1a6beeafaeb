import { draftHint } from "../../coach/hint.ts";
import type { NoteDraft } from "../../coach/note.ts";
import { inPercent, type Odds } from "../../controller/parts/odds.ts";
import type { Cell } from "../../engine/grid.ts";
import type { Position } from "../../engine/position.ts";
import { contentsOfPosition, type Source } from "../../formats/contents.ts";
import type { Pixels } from "../../screenshot/pixels.ts";
import { readScreenshot } from "../../screenshot/read_screenshot.ts";
import { analyze, ImpossiblePosition } from "../../solver/analyze.ts";

/** A position's odds and hint, or else the clues that make it impossible. */
export type Study = Readonly<{
  odds?: Odds;
  hint?: readonly NoteDraft[];
  /** Empty if the mine total is at fault. */
  conflict?: readonly Cell[];
}>;

/** Gives a hint only if there is a cell for it to be near. */
export function study(position: Position, hintNear?: Cell): Study {
  try {
    const analysis = analyze(position);
    const odds = inPercent(analysis);
    if (hintNear === undefined) return { odds };
    return { odds, hint: draftHint(position, hintNear, analysis).steps };
  } catch (error) {
    if (error instanceof ImpossiblePosition) return { conflict: error.clues };
    throw error;
  }
}

/** Reads the position in a picture, and notes where in the picture it lies. */
export function readPicture(pixels: Pixels): Source {
  const { area, ...position } = readScreenshot(pixels);
  const cell = {
    width: area.width / position.width,
    height: area.height / position.height,
  };
  return {
    format: "picture",
    ...contentsOfPosition(position),
    picture: { width: pixels.width, height: pixels.height, area, cell },
  };
}
