import { type Cell, neighbours } from "./grid.ts";
import { FLAGGED, isOpen, type Position } from "./position.ts";

/** Stored games refer to a kind by its index, so add new ones at the end. */
export const MOVE_KINDS: readonly Move["kind"][] = [
  "open",
  "chord",
  "flag",
  "mark",
  "flag-chord",
];

/**
 * One action of the player.
 *
 * - `open` uncovers a cell that has no flag.
 * - `chord` uncovers the other neighbours of a number whose flags are complete.
 * - `flag` toggles a flag.
 * - `mark` cycles through flag, question mark and no mark.
 * - `flag-chord` flags a number's covered neighbours if all must be mines.
 */
export type Move = Readonly<{
  kind: "open" | "chord" | "flag" | "mark" | "flag-chord";
  cell: Cell;
}>;

/** Returns the cells that a move would uncover before any flood. */
export function targetsOf(position: Position, { kind, cell }: Move): Cell[] {
  const { cells } = position;
  const canOpen = (at: Cell): boolean =>
    !isOpen(cells[at]) && cells[at] !== FLAGGED;
  if (kind === "open") return canOpen(cell) ? [cell] : [];
  if (kind !== "chord") return [];
  const around = neighbours(position, cell);
  const flags = around.filter((at) => cells[at] === FLAGGED).length;
  return flags === cells[cell] ? around.filter(canOpen) : [];
}

/** Returns the cells that a flag-chord would flag. */
export function flagTargetsOf(position: Position, cell: Cell): Cell[] {
  const { cells } = position;
  const covered = neighbours(position, cell).filter((at) => !isOpen(cells[at]));
  if (covered.length !== cells[cell]) return [];
  return covered.filter((at) => cells[at] !== FLAGGED);
}
