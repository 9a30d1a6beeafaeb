import type { Message } from "../../base/message.ts";
import type { Game } from "../../engine/game.ts";
import { type Cell, neighbours } from "../../engine/grid.ts";
import type { Move } from "../../engine/moves.ts";
import {
  FLAGGED,
  isOpen,
  type Position,
  QUESTIONED,
} from "../../engine/position.ts";
import { type Action, isCellAction } from "../actions.ts";
import { common } from "../en.ts";
import type { Host } from "../host.ts";
import type { Cue } from "../platform.ts";
import { DEFAULT_SETTINGS } from "../settings.ts";

/** A move that opens more cells than a chord can has flooded. */
const MOST_CHORDED = 8;

/** Returns the move that an action means on a cell, if it means one. */
export function moveFor(
  { cells }: Position,
  action: Action,
  cell: Cell,
  { questionMarks, chording, flagChording } = DEFAULT_SETTINGS,
): Move | undefined {
  if (!isCellAction(action)) return;
  const isNumber = isOpen(cells[cell]);
  if (action !== "flag") {
    const isChord = isNumber ? chording : action === "chord";
    return { kind: isChord ? "chord" : "open", cell };
  }
  if (isNumber && flagChording) return { kind: "flag-chord", cell };
  return { kind: questionMarks ? "mark" : "flag", cell };
}

function whyNothingChanged(position: Position, { kind, cell }: Move): Message {
  const shown = position.cells[cell];
  if (!isOpen(shown)) {
    return kind === "chord" ? common.notANumber : common.hasFlag;
  }
  if (kind !== "chord" && kind !== "flag-chord") return common.aroundIsOff;
  const covered = neighbours(position, cell).map((it) => position.cells[it])
    .filter((it) => !isOpen(it));
  const flags = covered.filter((it) => it === FLAGGED).length;
  if (flags === covered.length) return common.nothingAround;
  return kind === "chord"
    ? common.flagsDiffer(flags, shown)
    : common.notAllMines;
}

/** Calls `play`, which makes `move`, gives its cue, and says what it did. */
export function narrate(
  { platform, settings }: Host,
  game: Game,
  move: Move,
  play: () => boolean,
): Message {
  const { score, minesLeft, position } = game;
  const wasOpen = isOpen(position.cells[move.cell]);
  if (!play()) return whyNothingChanged(position, move);
  const { status, minesLeft: left } = game;
  const shown = position.cells[move.cell];
  const opened = game.score - score;
  const opening: Cue = opened > MOST_CHORDED ? "flood" : "open";
  const marking: Cue = left < minesLeft ? "flag" : "unflag";
  platform.cue?.(
    status === "won" || status === "lost" ? status : opened ? opening : marking,
    settings(),
  );
  if (status === "lost") return common.openedMine;
  if (opened > 0) {
    return common.openedCells(opened, wasOpen ? undefined : shown);
  }
  if (shown === FLAGGED) return common.flagged(left);
  if (shown === QUESTIONED) return common.questioned(left);
  if (!isOpen(shown)) return common.unmarked(left);
  return common.flaggedCells(minesLeft - left, left);
}
