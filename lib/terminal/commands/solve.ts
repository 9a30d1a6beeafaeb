import { listed } from "../../base/wording.ts";
import { hintAfter } from "../../coach/hint.ts";
import { percent } from "../../coach/percent.ts";
import { inPercent } from "../../controller/parts/odds.ts";
import { type Cell, type Point, pointOf } from "../../engine/grid.ts";
import {
  isCut,
  type PartialPosition,
  suggestedTotal,
} from "../../engine/partial_position.ts";
import { isOpen } from "../../engine/position.ts";
import { positionRows } from "../../formats/position_text.ts";
import { rowsOf } from "../../formats/text_grid.ts";
import { type Analysis, analyze } from "../../solver/analyze.ts";
import { chooseMoveAfter } from "../../solver/choose_move.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { correctedFrom } from "../positions.ts";
import { loadSource } from "../sources.ts";

function oddsRows(position: PartialPosition, analysis: Analysis): string[] {
  const { cells } = position;
  const { percents } = inPercent(analysis);
  const faceOf = (cell: Cell): string => {
    if (isOpen(cells[cell])) return `${cells[cell] || "."}`;
    const chance = percents[cell];
    return chance === 0 ? "ok" : chance === 100 ? "*" : `${chance}%`;
  };
  return rowsOf(position, (cell) => faceOf(cell).padStart(4));
}

/** Says how far the odds can be trusted, and what would make them better. */
function accuracyOf(position: PartialPosition, analysis: Analysis): string[] {
  const { exact, assumedDensity } = analysis;
  const lines = exact ? [] : [
    "Too hard to count exactly: the odds are estimates, and the lists may lack some cells.",
  ];
  if (!assumedDensity) return exact ? ["The odds are exact."] : lines;
  const assumption = `the odds assume that ${
    percent(assumedDensity)
  } of cells are mines`;
  const suggested = suggestedTotal(position);
  return lines.concat(
    isCut(position)
      ? [
        `The board is cut off at the ${
          listed(position.cut!)
        }, so no total is used and ${assumption}.`,
        "If the whole board is there, add --cut none.",
      ]
      : [
        `The mine total is unknown, so ${assumption}.`,
        suggested
          ? `A board of this size usually has ${suggested} mines: if so, add --mines ${suggested}.`
          : "Give the total with --mines N: the flags plus the mines left.",
      ],
  );
}

export async function run(call: Call): Promise<void> {
  const source = await loadSource(call.operands[0]);
  const position = correctedFrom(source, call);
  const { mines, cut = [], unsure = [] } = position;
  const analysis = analyze(position);
  const { mineProbability, exact, safe, mined, assumedDensity } = analysis;
  const safeMove = safe.length > 0
    ? chooseMoveAfter(position, analysis)
    : undefined;
  const hint = hintAfter(position, analysis, safeMove);
  const best = safeMove ?? hint.guess?.cell;
  const points = (cells: readonly Cell[]): Point[] =>
    cells.map((cell) => pointOf(position, cell));
  if (call.flags.has("json")) {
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
      rows: positionRows(position),
      mines,
      partial: isCut(position),
      cut,
      unsure: points(unsure),
      assumedDensity: assumedDensity ?? null,
      notes: source.notes ?? [],
    });
  }
  const list = (cells: readonly Cell[]): string =>
    points(cells).map(({ x, y }) => `(${x},${y})`).join(" ") || "none";
  print(
    ...oddsRows(position, analysis),
    "",
    ...unsure.length > 0 ? [`May be misread, so check: ${list(unsure)}`] : [],
    ...accuracyOf(position, analysis),
    `Safe (ok): ${list(safe)}`,
    `Mines (*): ${list(mined)}`,
    ...best === undefined ? [] : [
      `Best move: ${list([best])}, ${percent(mineProbability[best] ?? 0)} risk`,
    ],
    `Hint: ${hint.text}`,
  );
}
