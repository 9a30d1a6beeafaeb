import {
  type Draft,
  type Message,
  type Phrase,
  sentences,
} from "../../base/message.ts";
import { type Figure, utcDate } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import { type Epilogue, NEW_GAME } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Feature, Host } from "../../controller/host.ts";
import { gameView, positionView } from "../../controller/parts/board_view.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import { runFigures } from "../../controller/parts/figures.ts";
import { safeStart, sharingOf } from "../../controller/parts/sharing.ts";
import type { Button, Scene } from "../../controller/view.ts";
import type { Position } from "../../engine/position.ts";
import type { Source } from "../../formats/contents.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { type Best, bestAfter, type BestsTable } from "../../storage/bests.ts";
import { isRanked } from "../../storage/counting.ts";
import { groupOf, type Result, resultOf } from "../../storage/results.ts";
import type { Save } from "../../storage/save.ts";
import { HISTORY } from "../history/entry.ts";
import { REPLAY } from "../replay/entry.ts";
import { say } from "./en.ts";
import { PLAY, titledOf, titleOf } from "./entry.ts";

const RETRY: Draft<Button> = {
  action: "retry",
  label: say.retryMove,
  typed: "retry move",
};
const AFTERWARDS: readonly Draft<Button>[] = [
  { action: "review", label: common.review },
  { action: "restart", label: say.sameBoard, typed: "same board" },
];

/** Returns the features that have something to add to a game. */
export function joinersOf({ features }: Host, { start }: Attempt): Feature[] {
  return features.filter(({ joins }) => joins?.(start));
}

/** Returns a finished game whole, and of any other only the position. */
export function sourceOf(attempt: Attempt): Source {
  const { game, firstCell } = attempt;
  if (!game.isOver) return { format: "game", position: game.position };
  const { recording } = attempt;
  const { layout } = recording;
  const start = safeStart(layout, firstCell);
  const { board: { mode }, isKnown } = attempt.start;
  const { isAssisted, isPractice, beganAt, finishedAt = 0, clock } = attempt;
  return {
    format: "game",
    layout,
    start,
    recording,
    date: utcDate(beganAt ?? finishedAt - clock.ms),
    conditions: { mode, isAssisted, isKnown },
    isOwn: !isPractice,
  };
}

function isNewBest(result: Result, before?: Best): boolean {
  return isRanked(result) && result.ms < (before?.ms ?? Infinity);
}

function remarkOn(result: Result, before?: Best): Message | undefined {
  if (!result.won) return;
  if (result.isAssisted) return say.assistedWin;
  if (result.isPractice) return say.practiceWin;
  if (!isRanked(result)) return say.knownWin;
  const { ms, isPooled } = bestAfter(result, before);
  return sentences(
    isNewBest(result, before) ? say.newBest : say.bestTime(common.seconds(ms!)),
    isPooled && before?.ms !== undefined && common.pooled(result.mode),
  );
}

/** The best score is that of the level, in any mode. */
function bestScores({ level }: Result, bests: BestsTable): number[] {
  return Object.entries(bests)
    .filter(([group]) => group.startsWith(`${level} `))
    .map(([, best]) => best.score);
}

/** The end of a game: it counts the result, and has what is said and offered. */
export class Ending {
  #host: Host;
  #attempt: Attempt;
  #result: Result;
  /** The records from before this game. */
  #bests: BestsTable;
  #details: Draft<Figure>[] = [];
  #ids: Pick<Scene, "gameId" | "linkId">;
  /** The verdict on a loss and then its explanation, with the board it is about. */
  #verdict?: Readonly<{ pager: Pager; before: Position }>;
  #isJoined: boolean;
  #epilogues: Epilogue[] = [];

  constructor(host: Host, save: Save) {
    this.#host = host;
    const attempt = this.#attempt = save.attempt;
    const { bests } = host.data;
    this.#bests = bests.table;
    const isNew = attempt.finishedAt === undefined;
    if (isNew) save.finish();
    const result = this.#result = resultOf(attempt);
    if (
      bests.mayHoldOthers && bestScores(result, this.#bests).length > 0
    ) {
      host.use(
        HISTORY,
        ({ historyOf }) =>
          host.redrawAfter(
            historyOf(host.data).upgradeBests(result).then((it) =>
              this.#bests = it
            ),
          ),
      );
    }
    const { recording, clickCount, firstCell } = attempt;
    host.use(PLAY, ({ speedFigures }) => {
      this.#details = speedFigures(recording, { ...result, ...clickCount });
    });
    this.#ids = sharingOf(recording.layout, firstCell, result);
    const joiners = joinersOf(host, attempt);
    this.#isJoined = joiners.length > 0;
    for (const feature of joiners) {
      host.use(feature, ({ epilogueFor }) => {
        if (epilogueFor) this.#epilogues.push(epilogueFor(host, attempt));
      });
    }
    if (result.won) return;
    host.use(
      PLAY,
      ({ judgeLoss }) =>
        judgeLoss(host, attempt, isNew, (pages, before) => {
          this.#verdict = { pager: new Pager(pages), before };
        }),
    );
  }

  asksRetry(action: Action): boolean {
    return action === "retry" && !this.#result.won;
  }

  handle(action: Action): boolean | void {
    if (this.#epilogues.some((it) => it.handle?.(action))) return true;
    const pager = this.#verdict?.pager;
    if (action === "review") this.#review();
    else if (action === "back") pager?.turn(-Infinity);
    else pager?.handle(action);
  }

  scene(): Draft<Pick<Scene, "board" | "buttons"> & Partial<Scene>> {
    const [result, epilogues] = [this.#result, this.#epilogues];
    const { pager, before } = this.#verdict ?? {};
    const news = epilogues.find((it) => it.news)?.news;
    const note = news ? undefined : pager?.note;
    const best = Math.max(
      bestAfter(result).score,
      ...bestScores(result, this.#bests),
    );
    const scores: Draft<Figure>[] = [[common.score, `${result.score}`], [
      common.best,
      `${best}`,
    ]];
    const added = epilogues.flatMap(({ buttons = [] }) => buttons);
    return {
      ...this.#ids,
      board: before && !pager?.isAtStart
        ? positionView(before, { note })
        : gameView(this.#attempt.game, { note }),
      headline: result.won ? common.youWin : say.youLose,
      message: news ?? this.#message,
      isNewBest: isNewBest(result, this.#bests[groupOf(result)]),
      figures: [...scores, ...runFigures(result)],
      mainFigure: result.won ? scores.length : undefined,
      details: [
        ...this.#details,
        ...epilogues.flatMap(({ details = [] }) => details),
      ],
      refreshMs: epilogues.find((it) => it.refreshMs)?.refreshMs,
      buttons: [
        { ...NEW_GAME, isPrimary: !added.some(({ isPrimary }) => isPrimary) },
        ...pager?.buttons() ?? [],
        ...result.won ? [] : [RETRY],
        ...AFTERWARDS,
        ...added,
      ],
    };
  }

  get #message(): Phrase | undefined {
    const { pager } = this.#verdict ?? {};
    if (pager && !pager.isAtStart) return pager.note.text;
    const remarks = this.#isJoined
      ? this.#epilogues.map(({ remark }) => remark)
      : [remarkOn(this.#result, this.#bests[groupOf(this.#result)])];
    const parts = [pager?.note.text, ...remarks];
    return parts.some(Boolean) ? sentences(...parts) : undefined;
  }

  #review(): void {
    const attempt = this.#attempt;
    const source = { ...sourceOf(attempt), recording: attempt.recording };
    const title = titleOf(titledOf(attempt.start, attempt));
    this.#host.use(
      REPLAY,
      ({ openReview }) => openReview(this.#host, source, title),
    );
  }
}
