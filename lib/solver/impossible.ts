import { RangeRefusal } from "../base/refusal.ts";
import { listed } from "../base/wording.ts";
import { type Cell, pointOf } from "../engine/grid.ts";
import type { PartialPosition } from "../engine/partial_position.ts";
import { isOpen, type Position } from "../engine/position.ts";
import { narrowCells, seenPointOf, widen } from "../engine/widen.ts";
import { fieldOf, Minefield } from "./field.ts";
import { defaultBudget } from "./odds.ts";
import { faultIn } from "./region_by_region.ts";

/** Thrown for a position that no layout of mines could have produced. */
export class ImpossiblePosition extends RangeRefusal {
  /** Tells this error from other refusals. */
  override name = "ImpossiblePosition";
  /** The numbers that conflict. None if the mine total is at fault. */
  readonly clues: Cell[];

  /** Takes the cause in words, and the numbers that conflict. */
  constructor(cause: string, clues: Cell[]) {
    super(`Cannot solve this position: ${cause}`);
    this.clues = clues;
  }
}

const MAX_NAMED = 6;
/** Thinning out more suspects than this would take too long. */
const MAX_SUSPECTS = 400;

/** Works out why no layout fits a position. */
export function impossibility(position: PartialPosition): ImpossiblePosition {
  const wide = widen(position);
  const whole = fieldOf(wide);
  const fault = faultIn(whole, defaultBudget(whole));
  if (!fault) {
    const cause = `the numbers and covered cells don't fit a mine total of ` +
      position.mines;
    return new ImpossiblePosition(cause, []);
  }
  const clues = conflictNear(wide, whole.cellOf(fault));
  const names = clues.slice(0, MAX_NAMED).map((cell) => {
    const { x, y } = seenPointOf(wide, cell);
    return `the ${wide.cells[cell]} at ${x},${y}`;
  });
  if (clues.length > MAX_NAMED) names.push(`${clues.length - MAX_NAMED} more`);
  const cause = names.length === 1
    ? `${names[0]} has too few covered neighbours`
    : `${listed(names)} can't ${names.length > 2 ? "all" : "both"} be right`;
  return new ImpossiblePosition(cause, narrowCells(position, wide, clues));
}

/** Grows a square until it holds a conflict, then drops the needless clues. */
function conflictNear(position: Position, centre: Cell): Cell[] {
  const { width, height, cells } = position;
  const field = new Minefield(position);
  const budget = defaultBudget(field);
  const conflict = (clues: Cell[]): boolean => {
    for (const cell of clues) field.reveal(field.spotOf(cell), cells[cell]);
    const fault = faultIn(field, budget);
    field.undo(0);
    return fault > 0;
  };
  const { x, y } = pointOf(position, centre);
  let suspects = [centre];
  for (let reach = 1; reach < 2 * (width + height); reach *= 2) {
    if (conflict(suspects)) break;
    suspects = [];
    cells.forEach((shown, cell) => {
      const isNear = Math.abs(cell % width - x) <= reach &&
        Math.abs(Math.floor(cell / width) - y) <= reach;
      const says = shown > 0 || field.unknownNear[field.spotOf(cell)] > 0;
      if (isNear && isOpen(shown) && says) suspects.push(cell);
    });
  }
  for (const cell of suspects.length > MAX_SUSPECTS ? [] : suspects) {
    const others = suspects.filter((other) => other !== cell);
    if (conflict(others)) suspects = others;
  }
  return suspects;
}
