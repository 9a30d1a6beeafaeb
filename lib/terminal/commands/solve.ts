import { hintFor } from "../../coach/hint.ts";
import { percent } from "../../coach/percent.ts";
import { givenBoard } from "../../controller/activities/play/given_board.ts";
import { inPercent } from "../../controller/jobs/odds.ts";
import { STANDARD_RULES } from "../../engine/game.ts";
import { type Cell, centreOf, type Point, pointOf } from "../../engine/grid.ts";
import { isOpen, type Position } from "../../engine/position.ts";
import { playOut } from "../../engine/recording.ts";
import type { Source } from "../../formats/source.ts";
import { rowsOf } from "../../formats/text_grid.ts";
import { type Analysis, analyze } from "../../solver/analyze.ts";
import { chooseMove } from "../../solver/choose_move.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { loadSource } from "../sources.ts";

/** A replay gives its last undecided position, and a board its first. */
function positionOf(source: Source): Position {
  if (source.position) return source.position;
  const { layout, moves } = givenBoard(source, STANDARD_RULES);
  const game = playOut(
    source.recording ?? { layout, rules: STANDARD_RULES, moves },
  );
  if (source.recording && game.isOver) game.undo();
  return game.position;
}

function oddsRows(position: Position, analysis: Analysis): string[] {
  const { cells } = position;
  const { percents } = inPercent(analysis);
  const faceOf = (cell: Cell): string => {
    if (isOpen(cells[cell])) return `${cells[cell] || "."}`;
    const chance = percents[cell];
    return chance === 0 ? "ok" : chance === 100 ? "*" : `${chance}%`;
  };
  return rowsOf(position, (cell) => faceOf(cell).padStart(4));
}

export async function run({ operands, flags }: Call): Promise<void> {
  const position = positionOf(await loadSource(operands[0]));
  const analysis = analyze(position);
  const { mineProbability, exact, safe, mined } = analysis;
  const hasMove = mineProbability.some((chance) =>
    chance !== null && chance < 1
  );
  const best = hasMove ? chooseMove(position) : undefined;
  const hint = hintFor(position, best ?? centreOf(position));
  const points = (cells: readonly Cell[]): Point[] =>
    cells.map((cell) => pointOf(position, cell));
  if (flags.has("json")) {
    return printJson({
      mineProbability,
      exact,
      safe: points(safe),
      mined: points(mined),
      best: best === undefined ? null : pointOf(position, best),
      hint: {
        text: hint.text,
        clues: points(hint.clues),
        cells: points(hint.cells),
      },
    });
  }
  const list = (cells: readonly Cell[]): string =>
    points(cells).map(({ x, y }) => `(${x},${y})`).join(" ") || "none";
  print(
    ...oddsRows(position, analysis),
    "",
    exact
      ? "The odds are exact."
      : "Too hard to count exactly: the odds are estimates, and the lists may lack some cells.",
    `Safe (ok): ${list(safe)}`,
    `Mines (*): ${list(mined)}`,
    ...best === undefined ? [] : [
      `Best move: ${list([best])}, ${percent(mineProbability[best] ?? 0)} risk`,
    ],
    `Hint: ${hint.text}`,
  );
}
