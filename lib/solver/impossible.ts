import { RangeRefusal } from "../base/refusal.ts";
import { type Cell, pointOf } from "../engine/grid.ts";
import { isOpen, type Position } from "../engine/position.ts";
import { Field, fieldOf, type Spot } from "./field.ts";
import { countRegions, defaultBudget } from "./odds.ts";
import type { Budget } from "./sweep.ts";

/** Thrown for a position that no layout of mines could have produced. */
export class ImpossiblePosition extends RangeRefusal {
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
export function impossibility(position: Position): ImpossiblePosition {
  const whole = fieldOf(position);
  const fault = faultIn(whole, defaultBudget(whole));
  if (!fault) {
    const cause = `the numbers and covered cells don't fit a mine total of ` +
      position.mines;
    return new ImpossiblePosition(cause, []);
  }
  const clues = conflictNear(position, whole.cellOf(fault));
  const names = clues.slice(0, MAX_NAMED).map((cell) => {
    const { x, y } = pointOf(position, cell);
    return `the ${position.cells[cell]} at ${x},${y}`;
  });
  if (clues.length > MAX_NAMED) names.push(`${clues.length - MAX_NAMED} more`);
  const last = names.pop();
  const cause = names.length > 0
    ? `${names.join(", ")} and ${last} can't ${
      names.length > 1 ? "all" : "both"
    } be right`
    : `${last} has too few covered neighbours`;
  return new ImpossiblePosition(cause, clues);
}

/** Returns a clue that can't be met, or whose region can't, or else 0. */
function faultIn(field: Field, budget: Budget): Spot {
  return field.broken ||
    (countRegions(field, budget).find(({ sweep }) => sweep?.ends.length === 0)
      ?.region.clues[0].spot ?? 0);
}

/** Widens a square until it holds a conflict, then drops the needless clues. */
function conflictNear(position: Position, centre: Cell): Cell[] {
  const { width, height, cells } = position;
  const field = new Field(position);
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
