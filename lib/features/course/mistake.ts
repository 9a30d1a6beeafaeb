import type { Draft } from "../../base/message.ts";
import { DAY_MS } from "../../base/durations.ts";
import { counted, dayOf } from "../../base/wording.ts";
import { afterMiss } from "../../coach/drill_kinds.ts";
import {
  encodeCells,
  joinMistakes,
  MAX_MISTAKE_CELLS,
  type Mistake,
  positionOf,
  type PuzzleOutcome,
  rescheduled,
} from "../../coach/mistakes.ts";
import type { Judgement } from "../../coach/verdict.ts";
import type { Cell } from "../../engine/grid.ts";
import { FLAGGED, type Position } from "../../engine/position.ts";
import type { Host } from "../../controller/host.ts";
import { updateMistakes, updateProgress } from "./documents.ts";
import type { News, Task } from "./puzzle.ts";

/** Keeps the position at which `game` was lost by a mistake at `cell`. */
export function keepMistake(
  { data: { documents }, date }: Host,
  game: string,
  position: Position,
  cell: Cell,
  { missed, headline }: Draft<Judgement>,
): void {
  if (missed) updateProgress(documents, (it) => afterMiss(it, missed));
  if (position.cells.length > MAX_MISTAKE_CELLS) return;
  const { width, height, mines } = position;
  const madeAt = date();
  const mistake: Mistake = {
    width,
    height,
    mines,
    cells: encodeCells(position),
    cell,
    kind: headline.safe?.length ? missed : undefined,
    game,
    madeAt,
    dueAt: madeAt,
    solved: 0,
  };
  updateMistakes(documents, (it) => joinMistakes([mistake], it));
}

export function originOf({ game, madeAt }: Mistake): string {
  return `${game}, ${dayOf(madeAt)}`;
}

export function tellWhenDue({ dueAt }: Mistake, date: number): string {
  if (dueAt <= date) return "This position is due now.";
  const days = Math.round((dueAt - date) / DAY_MS);
  if (days === 0) return "This position comes back soon.";
  return `This position comes back in ${counted(days, "day")}.`;
}

export function mistakeTask(host: Host, mistake: Mistake): Omit<Task, "next"> {
  const position = positionOf(mistake);
  const sentences = [
    `You lost a game here (${originOf(mistake)}).`,
    mistake.kind ? "Find a safe cell." : "No cell is safe: make a good guess.",
  ];
  if (position.cells.includes(FLAGGED)) {
    sentences.push("The flags are yours, and may be wrong.");
  }
  return {
    title: "Drill: From your own game",
    position,
    prompt: sentences.join(" "),
    focus: mistake.cell,
    record: (outcome) => record(host, mistake, outcome),
  };
}

function record(host: Host, mistake: Mistake, outcome: PuzzleOutcome): News {
  const date = host.date();
  const after = rescheduled(mistake, outcome, date);
  updateMistakes(
    host.data.documents,
    (all) => all.flatMap((it) => it.cells === mistake.cells ? after ?? [] : it),
  );
  if (after) return { text: tellWhenDue(after, date) };
  return { text: "You know this position now, so it will not come back." };
}
