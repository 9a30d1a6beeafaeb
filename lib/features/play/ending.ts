import { type Figure, secondsText } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Host } from "../../controller/host.ts";
import { gameView, positionView } from "../../controller/parts/board_view.ts";
import { runFigures, speedFigures } from "../../controller/parts/figures.ts";
import { sharingOf, sourceOf } from "../../controller/parts/sharing.ts";
import type { Button, Scene } from "../../controller/view.ts";
import type { Attempt } from "../../storage/attempt.ts";
import { type Best, bestAfter, type BestsTable } from "../../storage/bests.ts";
import { isRanked } from "../../storage/counting.ts";
import { groupOf, type Result, resultOf } from "../../storage/results.ts";
import type { Save } from "../../storage/save.ts";
import { poolingText } from "../../storage/statistics.ts";
import { DailyEnding } from "../daily/epilogue.ts";
import type { Race } from "../race/race.ts";
import { Replay } from "../replay/replay.ts";
import { judgeLoss, type LossVerdict } from "./loss_verdict.ts";
import { titleOf } from "./title.ts";

function isNewBest(result: Result, before?: Best): boolean {
  return isRanked(result) && result.ms < (before?.ms ?? Infinity);
}

function remarkOn(result: Result, before?: Best): string | undefined {
  if (!result.won) return;
  if (result.isAssisted) return "An assisted game sets no record.";
  if (result.isPractice) return "A practice game sets no record.";
  if (!isRanked(result)) return "A board known in advance sets no best time.";
  const { ms, isPooled } = bestAfter(result, before);
  const record = isNewBest(result, before)
    ? "A new best time."
    : `Your best time is ${secondsText(ms!)}.`;
  return isPooled && before?.ms !== undefined
    ? `${record} ${poolingText(result.mode)}`
    : record;
}

/** The best score is that of the level, in any mode. */
function bestScores({ level }: Result, bests: BestsTable): number[] {
  return Object.entries(bests)
    .filter(([group]) => group.startsWith(`${level} `))
    .map(([, best]) => best.score);
}

function scoreFigures(result: Result, bests: BestsTable): Figure[] {
  const best = Math.max(bestAfter(result).score, ...bestScores(result, bests));
  return [["Score", `${result.score}`], ["Best", `${best}`]];
}

/** The end of a game: it counts the result, and has what is said and offered. */
export class Ending {
  #host: Host;
  #attempt: Attempt;
  #result: Result;
  /** The records from before this game. */
  #bests: BestsTable;
  #comparison?: string;
  #summary: Pick<Scene, "headline" | "details" | "gameId" | "linkId">;
  #lossVerdict?: LossVerdict;
  #daily?: DailyEnding;

  constructor(host: Host, save: Save, race?: Race) {
    this.#host = host;
    const attempt = this.#attempt = save.attempt;
    const { history } = host.data;
    this.#bests = history.bests.table;
    const isNew = attempt.finishedAt === undefined;
    if (isNew) save.finish();
    const result = this.#result = resultOf(attempt);
    if (
      history.bests.mayHoldOthers && bestScores(result, this.#bests).length > 0
    ) {
      host.redrawAfter(
        history.upgradeBests(result).then((it) => this.#bests = it),
      );
    }
    const { recording, start: { daily } } = attempt;
    if (daily) this.#daily = new DailyEnding(host, attempt, daily);
    if (result.won) this.#comparison = race?.comparison;
    this.#summary = {
      headline: result.won ? "You win!" : "You lose!",
      details: [
        ...speedFigures(recording, { ...result, ...attempt.clickCount }),
        ...race ? [race.figure] : [],
      ],
      ...sharingOf(recording.layout, attempt.firstCell, result),
    };
    if (result.won) return;
    judgeLoss(host, attempt, isNew, (verdict) => this.#lossVerdict = verdict);
  }

  asksRetry(action: Action): boolean {
    return action === "retry" && this.#isLost;
  }

  handle(action: Action): boolean | void {
    if (this.#daily?.handle(action)) return true;
    const pager = this.#lossVerdict?.pager;
    if (action === "review") this.#review();
    else if (action === "back") pager?.turn(-Infinity);
    else pager?.handle(action);
  }

  scene(): Pick<Scene, "board" | "buttons"> & Partial<Scene> {
    const { pager, before } = this.#lossVerdict ?? {};
    const note = this.#daily?.shared ? undefined : pager?.note;
    const result = this.#result;
    const best = this.#bests[groupOf(result)];
    const said = note?.text ?? this.#comparison ??
      (this.#daily ? undefined : remarkOn(result, best));
    const remark = pager?.isAtStart === false ? undefined : this.#daily?.remark;
    const retry: Button[] = [{ action: "retry", label: "Retry move" }];
    return {
      ...this.#summary,
      isNewBest: isNewBest(result, best),
      figures: [...scoreFigures(result, this.#bests), ...runFigures(result)],
      board: before && !pager?.isAtStart
        ? positionView(before, { note })
        : gameView(this.#attempt.game, { note }),
      message: this.#daily?.shared ??
        ([said, remark].filter(Boolean).join(" ") || undefined),
      refreshMs: this.#daily?.refreshMs,
      buttons: [
        { action: "new", label: "New game", isPrimary: !this.#daily?.isResult },
        ...pager?.buttons() ?? [],
        ...this.#isLost ? retry : [],
        { action: "review", label: "Review" },
        { action: "restart", label: "Same board" },
        ...this.#daily?.buttons ?? [],
      ],
    };
  }

  get #isLost(): boolean {
    return this.#attempt.game.status === "lost";
  }

  #review(): void {
    const attempt = this.#attempt;
    const source = { ...sourceOf(attempt), recording: attempt.recording };
    const replay = new Replay(this.#host, source, titleOf(attempt));
    replay.review(() => this.#host.showActivity(replay));
  }
}
