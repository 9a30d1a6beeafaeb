import { type Draft, MessageRefusal, sentences } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import {
  afterAnswer,
  afterMiss,
  currentKind,
  type DrillKind,
  isMastered,
  nextKind,
} from "../../coach/drill_kinds.ts";
import { COURSE_WORDS, KIND_LABELS } from "../../coach/en.ts";
import type { Judgement } from "../../coach/verdict.ts";
import type { Host } from "../../controller/host.ts";
import type { Cell } from "../../engine/grid.ts";
import { FLAGGED, type Position } from "../../engine/position.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Documents } from "../../storage/documents.ts";
import type { Titled } from "../play/entry.ts";
import {
  DRILLS,
  MISTAKES,
  updateMistakes,
  updateProgress,
} from "./documents.ts";
import { say } from "./en.ts";
import { COURSE_JOBS } from "./entry.ts";
import {
  dueAmong,
  encodeCells,
  joinMistakes,
  MAX_MISTAKE_CELLS,
  type Mistake,
  originOf,
  positionOf,
  type PuzzleOutcome,
  rescheduled,
  tellWhenDue,
} from "./mistakes.ts";
import { type ProgressNews, Puzzle } from "./puzzle.ts";

/** Shows a drill of the named kind, or else the puzzle that the player most needs. */
export function startDrill(host: Host, picked?: string): void {
  const { documents } = host.data;
  const [due] = dueAmong(documents.get(MISTAKES).mistakes, host.date());
  if (due && picked === undefined) return startMistake(host, due.cells);
  const seed = host.newSeed();
  // `makeDrill` refuses a name that is no kind.
  const kind = picked as DrillKind | undefined ??
    nextKind(documents.get(DRILLS).drills, seededRandom(seed));
  host.work(COURSE_JOBS.makeDrill, [kind, seed], ({ position, prompt }) => {
    let news: ProgressNews = {};
    const puzzle = new Puzzle(host, {
      title: say.drillTitle(KIND_LABELS[kind]),
      position,
      prompt,
      figures: () => figuresOf(documents, kind),
      record: (outcome) => news = recordDrill(documents, kind, outcome),
      // A picked kind goes on until it is mastered.
      next: () => startDrill(host, news.headline ? undefined : picked),
    });
    host.showActivity(puzzle);
  });
}

function figuresOf(documents: Documents, kind: DrillKind): Draft<Figure>[] {
  const { solved = 0, tried = 0, streak = 0 } =
    documents.get(DRILLS).drills[kind] ?? {};
  return [[say.solved, `${solved}/${tried}`], [say.streak, `${streak}`]];
}

/** Counts an answer, and announces a kind that it has mastered. */
function recordDrill(
  documents: Documents,
  kind: DrillKind,
  outcome: PuzzleOutcome,
): ProgressNews {
  if (outcome === "unscored") return {};
  const wasMastered = isMastered(documents.get(DRILLS).drills, kind);
  updateProgress(documents, (it) => afterAnswer(it, kind, outcome === "right"));
  const { drills } = documents.get(DRILLS);
  if (wasMastered || !isMastered(drills, kind)) return {};
  const next = currentKind(drills);
  const text = sentences(
    say.youMastered(KIND_LABELS[kind]),
    next ? say.nextKind(KIND_LABELS[next]) : say.courseComplete,
  );
  return { headline: say.justMastered, text };
}

/** Keeps the position at which `game` was lost by a mistake at `cell`. */
export function keepMistake(
  { data: { documents }, date }: Host,
  game: Titled,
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

/** Shows the stored mistake that has these cells. */
export function startMistake(host: Host, cells?: string): void {
  const { mistakes } = host.data.documents.get(MISTAKES);
  const mistake = mistakes.find((it) => it.cells === cells);
  if (!mistake) throw new MessageRefusal(say.noMistake);
  const position = positionOf(mistake);
  const puzzle = new Puzzle(host, {
    title: say.mistakeTitle,
    position,
    prompt: sentences(
      say.lostHere(originOf(mistake)),
      mistake.kind ? COURSE_WORDS.findSafeCell : say.makeGuess,
      position.cells.includes(FLAGGED) && say.ownFlags,
    ),
    focus: mistake.cell,
    record: (outcome) => recordMistake(host, mistake, outcome),
    next: () => startDrill(host),
  });
  host.showActivity(puzzle);
}

function recordMistake(
  host: Host,
  mistake: Mistake,
  outcome: PuzzleOutcome,
): ProgressNews {
  const date = host.date();
  const after = rescheduled(mistake, outcome, date);
  updateMistakes(
    host.data.documents,
    (all) => all.flatMap((it) => it.cells === mistake.cells ? after ?? [] : it),
  );
  return { text: after ? tellWhenDue(after, date) : say.known };
}
