import type { Cell } from "../engine/grid.ts";
import type { Position } from "../engine/position.ts";
import { analyze } from "./analyze.ts";

/** Returns a safe cell if there is one, else the best guess. */
export function chooseMove(position: Position): Cell {
  let best = -1;
  let lowest = 1;
  analyze(position).mineProbability.forEach((risk, cell) => {
    if (risk !== null && risk < lowest) [best, lowest] = [cell, risk];
  });
  if (best >= 0) return best;
  throw new RangeError("Cannot choose a move: every safe cell is open");
}
