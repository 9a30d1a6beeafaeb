import { RangeRefusal } from "../base/refusal.ts";
import type { Cell } from "../engine/grid.ts";
import { isWhole, type PartialPosition } from "../engine/partial_position.ts";
import { isOpen } from "../engine/position.ts";
import { widen } from "../engine/widen.ts";
import { type Analysis, analyze, lowestRiskIn } from "./analyze.ts";
import { isCoinToss } from "./coin_toss.ts";
import { playOut } from "./endgame.ts";
import { fieldOf, type Minefield, SAFE, type Spot, UNKNOWN } from "./field.ts";
import { impossibility } from "./impossible.ts";
import { bestByLookahead } from "./lookahead.ts";
import {
  type Counted,
  defaultBudget,
  type FieldOdds,
  oddsOf,
  risksBySpot,
  settleProved,
} from "./odds.ts";
import type { Region } from "./region.ts";
import { suitsOdds } from "./region_by_region.ts";
import type { Budget } from "./sweep.ts";

/** A search of every line of play is tried up to these sizes. */
const MAX_LAYOUTS = 1000;
const MAX_CELLS = 100;
const PLAY_OUT_STEPS = 4e6;

/**
 * Returns a safe cell if there is one, else the guess that it reckons likeliest
 * to win the game, which is not always the safest. Flags count as covered
 * cells. Throws a RangeError if no layout fits or only mines are left.
 */
export function chooseMove(position: PartialPosition): Cell {
  const field = fieldOf(widen(position));
  if (!isWhole(position) || !suitsOdds(field)) {
    return safestCell(analyze(position));
  }
  const budget = defaultBudget(field);
  let odds = oddsOf(field, budget);
  if (odds && settleProved(field, odds)) {
    odds = oddsOf(field, budget, odds);
  }
  if (!odds) throw impossibility(position);
  const safe = field.trail.find((spot) =>
    field.state[spot] === SAFE && !isOpen(position.cells[field.cellOf(spot)])
  );
  if (!safe && field.unknowns === 0) refuseToChoose();
  return field.cellOf(safe ?? bestGuess(field, odds, budget));
}

/** As `chooseMove`, but it repeats no count that was slow or went unfinished. */
export function chooseMoveAfter(
  position: PartialPosition,
  analysis: Analysis,
): Cell {
  return analysis.exact && isWhole(position) && suitsOdds(fieldOf(position))
    ? chooseMove(position)
    : safestCell(analysis);
}

/** Looking ahead needs exact odds of a whole board. Without them, risk decides. */
function safestCell(analysis: Analysis): Cell {
  const lowest = lowestRiskIn(analysis);
  return lowest < 1
    ? analysis.mineProbability.indexOf(lowest)
    : refuseToChoose();
}

function refuseToChoose(): never {
  throw new RangeRefusal("Cannot choose a move: every safe cell is open");
}

function bestGuess(field: Minefield, odds: FieldOdds, budget: Budget): Spot {
  const risks = risksBySpot(field, odds);
  const unknown: Spot[] = [];
  for (let spot = 0; spot < risks.length; spot++) {
    if (field.state[spot] === UNKNOWN) unknown.push(spot);
  }
  if (!odds.exact) return unknown.reduce((a, b) => risks[b] < risks[a] ? b : a);
  const search = { steps: PLAY_OUT_STEPS };
  const isSmall = (spots: Spot[], logLayouts: number): boolean =>
    spots.length <= MAX_CELLS && logLayouts <= Math.log(MAX_LAYOUTS);

  // A guess that has to be made some time is best made first, for what it shows.
  for (const counted of odds.regions) {
    const spots = spotsOf(counted.region);
    const { least, logWays } = counted.sweep!;
    const move = isSmall(spots, logWays[0]) && isSealed(field, counted) &&
      playOut(field, spots, least, search);
    if (move) return move;
  }
  const toss = unknown.find((spot) =>
    Math.abs(risks[spot] - 0.5) < 1e-9 && budget.steps > 0 &&
    isCoinToss(field, odds, spot, budget)
  );
  if (toss) return toss;
  if (isSmall(unknown, odds.logLayouts)) {
    // Cells beside clues go first, so that hopeless layouts are dropped early.
    const beside = odds.regions.flatMap(({ region }) => spotsOf(region));
    const spots = [...new Set([...beside, ...unknown])];
    const move = playOut(field, spots, field.minesLeft, search);
    if (move) return move;
  }
  return bestByLookahead(field, odds, unknown, risks);
}

function spotsOf({ groups }: Region): Spot[] {
  return groups.flatMap(({ spots }) => spots);
}

/** Whether nothing elsewhere, not even the mine total, bears on a region. */
function isSealed(
  { around, state }: Minefield,
  { region, risks }: Counted,
): boolean {
  const spots = spotsOf(region);
  return !!risks &&
    spots.every((spot) =>
      around.every((by) =>
        state[spot + by] !== UNKNOWN || spots.includes(spot + by)
      )
    );
}
