import { RangeRefusal } from "../../../base/refusal.ts";
import type { Rules } from "../../../engine/game.ts";
import { FLAGGED, isOpen } from "../../../engine/position.ts";
import type { Recording, TimedMove } from "../../../engine/recording.ts";
import type { Source } from "../../../formats/source.ts";
import type { SessionStart } from "./session.ts";
import { checkBoard, DEFAULT_BOARD } from "../../settings.ts";

/** The moves that lead to the position or first cell that came with a board. */
function givenMoves({ position, start }: Source): TimedMove[] {
  if (!position) {
    return start === undefined ? [] : [{ kind: "open", cell: start, ms: 0 }];
  }
  const flags: TimedMove[] = [];
  const opens: TimedMove[] = [];
  position.cells.forEach((shown, cell) => {
    if (shown === FLAGGED) flags.push({ kind: "flag", cell, ms: 0 });
    if (isOpen(shown)) opens.push({ kind: "open", cell, ms: 0 });
  });
  return flags.concat(opens);
}

/** Returns the start of a game on a source's layout, whose mines never move. */
export function knownBoard(
  source: Source,
  { flood, win }: Rules,
): Omit<SessionStart, "id" | "seed"> & Pick<Recording, "layout" | "moves"> {
  const { layout, start } = source;
  if (!layout) {
    throw new RangeRefusal(
      "Cannot play a position: it does not say where the mines are",
    );
  }
  const moves = givenMoves(source);
  return {
    board: checkBoard({ ...DEFAULT_BOARD, ...layout, flood, win }),
    layout,
    isFixed: true,
    isKnown: true,
    moves,
    given: moves.length,
    cursor: start,
  };
}
