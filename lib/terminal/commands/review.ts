import { worded } from "../../base/message.ts";
import { counted, type Figure, secondsText } from "../../base/wording.ts";
import { riskText } from "../../coach/judge.ts";
import { type JudgedMove, type Review, review } from "../../coach/review.ts";
import { nameOf } from "../../coach/summary.ts";
import { runOf, speedFigures } from "../../controller/parts/figures.ts";
import { countClicks } from "../../engine/clicks.ts";
import { pointOf, type Size } from "../../engine/grid.ts";
import { runApp } from "../app.ts";
import { type Call, countOf } from "../options.ts";
import { print, printJson } from "../output.ts";
import { LAST_GAME, loadSource, recordingOf } from "../sources.ts";
import { hasTerminal } from "../tty.ts";

const REPORTED_MOMENTS = 15;

function remarkOn(move: JudgedMove): string {
  const { verdict, risk, lowestRisk, exact, thinkMs } = move;
  if (verdict === "opening") return "the first click";
  if (verdict === "safe") {
    return `safe, after ${secondsText(thinkMs)} of thought`;
  }
  if (verdict === "blunder") return "a blunder: provably a mine";
  const [name] = nameOf(move)!;
  return `a ${name}: ${riskText(exact, risk)} risk ` +
    `where the lowest was ${riskText(exact, lowestRisk)}`;
}

function lineOn(move: JudgedMove, number: number, size: Size): string {
  const { x, y } = pointOf(size, move.cell);
  const line = `  Move ${number} at ${secondsText(move.ms)}, ` +
    `${move.kind} (${x},${y}): ${remarkOn(move)}`;
  return move.fatal ? `${line}, and it lost the game` : line;
}

function report({ moves, moments, summary }: Review, size: Size): string[] {
  const lines = moments.slice(-REPORTED_MOMENTS)
    .map((at) => lineOn(moves[at], at + 1, size));
  const skipped = moments.length - lines.length;
  if (skipped > 0) {
    lines.unshift(`  (--json has ${counted(skipped, "earlier moment")})`);
  }
  return [summary, ...lines];
}

export async function run(call: Call): Promise<number | void> {
  const source = await loadSource(call.operands[0] ?? LAST_GAME);
  const recording = recordingOf(source, "review");
  const move = countOf(call, "move", Number.MAX_SAFE_INTEGER);
  const isJson = call.flags.has("json");
  if (!isJson && (call.flags.has("plain") || hasTerminal())) {
    return runApp(call, { resume: true }, {
      type: "load",
      source,
      as: "review",
      move,
    });
  }
  const judged = review(recording);
  if (!isJson) {
    const run = runOf(source, countClicks(recording));
    const figures = worded<Figure[]>(speedFigures(recording, run)).map((it) =>
      it.join(" ")
    );
    return print(...report(judged, recording.layout), `${figures.join("; ")}.`);
  }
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
      deduction: move.deduction ?? null,
      tooRisky: move.isTooRisky,
      seconds: ms / 1000,
    };
  });
  printJson({ moves, accuracy: judged.accuracy, luck: judged.luck });
}
