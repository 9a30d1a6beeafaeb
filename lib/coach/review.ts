import { Game } from "../engine/game.ts";
import type { Cell } from "../engine/grid.ts";
import { targetsOf } from "../engine/moves.ts";
import type { Recording } from "../engine/recording.ts";
import { analyze } from "../solver/analyze.ts";
import { judge, lowestRiskOf, type Verdict } from "./judge.ts";
import { percent } from "./percent.ts";
import { listed, plural } from "./words.ts";

export type { Verdict };

/** An open or chord that uncovered something, judged on what was visible. */
export type JudgedMove = Readonly<{
  /** Its place in the recording's moves. */
  index: number;
  cell: Cell;
  kind: "open" | "chord";
  verdict: Verdict;
  /** The mine probability of its riskiest cell. */
  risk: number;
  /** The lowest mine probability on the board. */
  lowestRisk: number;
  /** If false, the risks are estimates and a safe cell may have gone unseen. */
  exact: boolean;
  fatal: boolean;
  ms: number;
  /** The time since the judged move before it. */
  thinkMs: number;
}>;

/** How well a game was played. */
export type Review = Readonly<{
  moves: readonly JudgedMove[];
  /** The share of moves after the opening that were safe or forced: 1 if none. */
  accuracy: number;
  /** The chance of surviving the guesses that were survived: 1 if none. */
  luck: number;
  /** The longest pauses, as places in `moves`, in game order. */
  hesitations: readonly number[];
  /** The guesses, blunders, hesitations and the fatal move, likewise. */
  moments: readonly number[];
  summary: string;
}>;

const MAX_HESITATIONS = 3;
/** A hesitation lasts at least this long, and twice the median move. */
const MIN_HESITATION_MS = 500;

type Ruling = Pick<JudgedMove, "verdict" | "risk" | "lowestRisk" | "exact">;

const SAFE: Ruling = { verdict: "safe", risk: 0, lowestRisk: 0, exact: true };

/** Judges every move of a game. */
export function review(recording: Recording): Review {
  const game = new Game(recording.layout, recording.rules);
  const moves = judgeMoves(game, recording);
  const later = moves.filter(({ verdict }) => verdict !== "opening");
  const sound = later.filter(({ verdict }) =>
    verdict === "safe" || verdict === "forced-guess"
  );
  const accuracy = later.length > 0 ? sound.length / later.length : 1;
  const luck = later.reduce((p, m) => m.fatal ? p : p * (1 - m.risk), 1);
  const hesitations = hesitationsIn(moves);
  const moments = moves.flatMap(({ verdict, risk, fatal }, i) =>
    fatal || risk > 0 && verdict !== "opening" || hesitations.includes(i)
      ? i
      : []
  );
  const summary = summarize(game, moves, accuracy, luck);
  return { moves, accuracy, luck, hesitations, moments, summary };
}

function judgeMoves(game: Game, recording: Recording): JudgedMove[] {
  const { position } = game;
  const moves: JudgedMove[] = [];
  // A cell once proved safe stays safe, so most moves need no new analysis.
  const provedSafe = new Uint8Array(position.cells.length);
  const rule = (targets: Cell[]): Ruling => {
    if (targets.every((cell) => provedSafe[cell])) return SAFE;
    const analysis = analyze(position);
    for (const cell of analysis.safe) provedSafe[cell] = 1;
    const { verdict, risk } = judge(position, analysis, targets);
    if (verdict === "safe") return SAFE;
    const { exact } = analysis;
    return { verdict, risk, lowestRisk: lowestRiskOf(analysis), exact };
  };
  for (const [index, move] of recording.moves.entries()) {
    if (game.isOver) break;
    const targets = targetsOf(position, move);
    const ruling = targets.length > 0 && rule(targets);
    game.play(move);
    if (!ruling) continue;
    const { cell, ms } = move;
    const kind = move.kind === "chord" ? "chord" : "open";
    const thinkMs = ms - (moves.at(-1)?.ms ?? ms);
    const fatal = game.status === "lost";
    moves.push({ index, cell, kind, ...ruling, fatal, ms, thinkMs });
  }
  return moves;
}

function hesitationsIn(moves: readonly JudgedMove[]): number[] {
  const slowest = moves.map(({ thinkMs }, i) => ({ thinkMs, i }))
    .sort((a, b) => b.thinkMs - a.thinkMs);
  const median = slowest[moves.length >> 1]?.thinkMs;
  return slowest.slice(0, MAX_HESITATIONS)
    .filter(({ thinkMs }) => thinkMs >= Math.max(2 * median, MIN_HESITATION_MS))
    .map(({ i }) => i)
    .sort((a, b) => a - b);
}

function summarize(
  { status }: Game,
  moves: readonly JudgedMove[],
  accuracy: number,
  luck: number,
): string {
  const last = moves.at(-1);
  if (!last) return "Nothing was opened.";
  const played = `${moves.length} ${plural(moves.length, "move")}`;
  const result = !last.fatal
    ? `${status === "won" ? "Won in" : "Unfinished after"} ${played}.`
    : last.verdict === "opening"
    ? "Lost on the first click."
    : `Lost to a ${last.verdict.replace("-", " ")} on move ${moves.length}.`;
  if (moves.length === 1) return result;
  const tallies = ["forced-guess", "needless-guess", "blunder"].flatMap(
    (name) => {
      const { length } = moves.filter(({ verdict }) => verdict === name);
      const ending = length === 1 ? "" : name === "blunder" ? "s" : "es";
      return length > 0 ? `${length} ${name.replace("-", " ")}${ending}` : [];
    },
  );
  const lucky = luck < 1
    ? ` The chance of getting that far was ${percent(luck)}.`
    : "";
  return `${result} Accuracy ${percent(accuracy)}, with ` +
    `${listed(tallies) || "no guesses"}.${lucky}`;
}
