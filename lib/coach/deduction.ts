import { type Cell, neighbours, pointOf, type Size } from "../engine/grid.ts";
import { isOpen, type Position } from "../engine/position.ts";
import type { DrillKind } from "./drill_kinds.ts";

/** An open number, as a demand for `need` mines among `cells`. */
export type ClueDemand = Readonly<{
  cell: Cell;
  cells: readonly Cell[];
  need: number;
}>;

/** What has been worked out about a covered cell. */
export type Fact = Readonly<{
  cell: Cell;
  isMine: boolean;
  /** Each of these proves it from older facts. A supposed fact has none. */
  reasons: Deduction[];
  /** Whether it is a mine that the player has flagged, and so knows about. */
  isFlagged: boolean;
}>;

export type CellFacts = Map<Cell, Fact>;

/** One step of reasoning. */
export type Deduction = Readonly<{
  kind: DrillKind;
  /** What it looks at, less the facts that it `uses`. */
  clues: readonly ClueDemand[];
  uses: readonly Fact[];
  safe: readonly Cell[];
  mines: readonly Cell[];
  /** If it supposes the opposite: what follows, up to a step with no way on. */
  sequel?: readonly Deduction[];
  /** If it counts mines: how many are left. */
  left?: number;
  /** If it counts mines: whether its clues need all of those between them. */
  isPacked?: boolean;
  /** If the opposite would call for too many mines or too few: the nearest. */
  bound?: number;
}>;

/** The conclusion of a deduction about one cell. */
export function claim(
  cell: Cell,
  isMine: boolean,
): Pick<Deduction, "safe" | "mines"> {
  return isMine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
}

export function clueAt(position: Position, cell: Cell): ClueDemand {
  const cells = neighbours(position, cell)
    .filter((at) => !isOpen(position.cells[at]));
  return { cell, cells, need: position.cells[cell] };
}

export function factsAbout(cells: readonly Cell[], facts: CellFacts): Fact[] {
  return cells.flatMap((cell) => facts.get(cell) ?? []);
}

/** Returns what is left of a clue once some facts are known. */
export function reduce(
  { cell, cells, need }: ClueDemand,
  factOf: (cell: Cell) => Fact | undefined,
): ClueDemand {
  const unknown = cells.filter((at) => {
    const fact = factOf(at);
    if (fact?.isMine) need--;
    return !fact;
  });
  return { cell, cells: unknown, need };
}

export function without(cells: readonly Cell[], gone: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !gone.includes(cell));
}

export function distance(size: Size, from: Cell, to: Cell): number {
  const a = pointOf(size, from);
  const b = pointOf(size, to);
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function nearest(size: Size, cells: readonly Cell[], to: Cell): Cell {
  return leastBy(cells, (cell) => distance(size, to, cell))!;
}

export function conclusionsOf({ safe, mines }: Deduction): Cell[] {
  return [...safe, ...mines];
}

export function cluesIn(steps: readonly Deduction[]): Cell[] {
  return unique(steps.flatMap(({ clues }) => clues.map(({ cell }) => cell)));
}

/** Lists the steps that lead to `last`, but none for facts that are `given`. */
export function trace(
  last: Deduction,
  isGiven: (fact: Fact) => boolean,
): Deduction[] {
  const steps: Deduction[] = [];
  const proved = new Map<Cell, boolean>();
  const isOwed = (fact: Fact): boolean =>
    !isGiven(fact) && proved.get(fact.cell) !== fact.isMine;
  const follow = (step: Deduction): void => {
    const wanted = new Set(step.uses.filter(isOwed).map(({ cell }) => cell));
    // The best reason owes the least itself and proves the most that is wanted.
    const costOf = (reason: Deduction): number =>
      reason.uses.filter(isOwed).length -
      conclusionsOf(reason).filter((at) => wanted.has(at) && !proved.has(at))
        .length;
    for (const fact of step.uses) {
      if (isOwed(fact)) follow(leastBy(fact.reasons, costOf)!);
    }
    steps.push(step);
    for (const at of conclusionsOf(step)) {
      proved.set(at, step.mines.includes(at));
    }
  };
  follow(last);
  return steps;
}

/** Returns the first of the items that cost least. */
export function leastBy<T>(
  items: readonly T[],
  costOf: (item: T) => number,
): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

export function unique(cells: readonly Cell[]): Cell[] {
  return [...new Set(cells)];
}

/** The mines, or else the safe cells, that a step starts from. */
export function usedBy({ uses }: Deduction, isMine: boolean): Cell[] {
  return unique(
    uses.flatMap((fact) => fact.isMine === isMine ? fact.cell : []),
  );
}
