import { percent } from "../../coach/percent.ts";
import { type JudgedMove, type Review, review } from "../../coach/review.ts";
import { secondsText } from "../../base/wording.ts";
import { pointOf, type Size } from "../../engine/grid.ts";
import { runApp } from "../app.ts";
import type { Call } from "../options.ts";
import { print, printJson } from "../output.ts";
import { LAST_GAME, loadSource, recordingOf } from "../sources.ts";
import { hasTerminal } from "../tty.ts";

const REPORTED_MOMENTS = 15;

function remarkOn(
  { verdict, risk, lowestRisk, thinkMs, fatal }: JudgedMove,
): string {
  const end = fatal ? ", and it lost the game" : "";
  if (verdict === "opening") return `the first click${end}`;
  if (verdict === "safe") {
    return `safe, after ${secondsText(thinkMs)} of thought`;
  }
  if (verdict === "blunder") return `a blunder: provably a mine${end}`;
  return `a ${verdict.replace("-", " ")}: ${
    percent(risk)
  } risk where the lowest was ${percent(lowestRisk)}${end}`;
}

function report(
  { moves, moments, summary }: Review,
  size: Size,
): string[] {
  const skipped = moments.length - REPORTED_MOMENTS;
  return [
    summary,

    ...skipped > 0 ? [`  (${skipped} earlier moments are in --json)`] : [],
    ...moments.slice(-REPORTED_MOMENTS).map((at) => {
      const move = moves[at];
      const { x, y } = pointOf(size, move.cell);
      return `  Move ${at + 1} at ${
        secondsText(move.ms)
      }, ${move.kind} (${x},${y}): ${remarkOn(move)}`;
    }),
  ];
}

export async function run(call: Call): Promise<number | void> {
  const source = await loadSource(call.operands[0] ?? LAST_GAME);
  const recording = recordingOf(source, "review");
  const isJson = call.flags.has("json");
  if (!isJson && hasTerminal()) {
    return runApp(call, { resume: true }, {
      type: "load",
      source,
      as: "review",
    });
  }
  const judged = review(recording);
  if (!isJson) return print(...report(judged, recording.layout));
  const moves = judged.moves.map((move) => {
    const { cell, kind, verdict, risk, lowestRisk, exact, ms } = move;
    const point = pointOf(recording.layout, cell);
    return {
      ...point,
      kind,
      verdict,
      risk,
      lowestRisk,
      exact,
      seconds: ms / 1000,
    };
  });
  printJson({ moves, accuracy: judged.accuracy, luck: judged.luck });
}
