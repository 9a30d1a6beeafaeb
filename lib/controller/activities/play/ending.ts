import { type Figure, secondsText } from "../../../base/wording.ts";
import type { Attempt } from "../../../storage/attempt.ts";
import {
  type Best,
  groupOf,
  isRanked,
  type Result,
  resultOf,
} from "../../../storage/results.ts";
import type { Save } from "../../../storage/save.ts";
import type { Action } from "../../actions.ts";
import type { Host } from "../../host.ts";
import type { Button, Scene } from "../../view.ts";
import { gameView, positionView } from "../board_view.ts";
import { runFigures } from "../figures.ts";
import type { Race } from "../race/race.ts";
import { Replay } from "../replay/replay.ts";
import { speedFigures } from "../speed_figures.ts";
import { DailyEnding } from "./daily_ending.ts";
import { judgeLoss, type LossVerdict } from "./loss_verdict.ts";
import { sharingOf, sourceOf } from "./sharing.ts";
import { titleOf } from "./title.ts";

/** The records from before a game, by level and mode. */
type Bests = Readonly<Record<string, Best>>;

function isNewBest(result: Result, bests: Bests): boolean {
  return isRanked(result) &&
    result.ms < (bests[groupOf(result)]?.ms ?? Infinity);
}

function remarkOn(result: Result, bests: Bests): string | undefined {
  if (!result.won) return;
  if (result.isAssisted) return "An assisted game sets no record.";
  if (result.isPractice) return "A practice game sets no record.";
  if (!isRanked(result)) return "A board known in advance sets no best time.";
  if (isNewBest(result, bests)) return "A new best time.";
  return `Your best time is ${secondsText(bests[groupOf(result)].ms!)}.`;
}

/** The best is never shown below the score, even of a game that sets no record. */
function scoreFigures({ level, score }: Result, bests: Bests): Figure[] {
  const scores = Object.entries(bests)
    .filter(([group]) => group.startsWith(`${level} `))
    .map(([, best]) => best.score);
  return [["Score", `${score}`], ["Best", `${Math.max(score, ...scores)}`]];
}

/** The end of a game: it counts the result, and has what is said and offered. */
export class Ending {
  #host: Host;
  #attempt: Attempt;
  #summary: Pick<
    Scene,
    | "headline"
    | "message"
    | "figures"
    | "details"
    | "gameId"
    | "linkId"
    | "isNewBest"
  >;
  #lossVerdict?: LossVerdict;
  #daily?: DailyEnding;

  constructor(host: Host, save: Save, race?: Race) {
    this.#host = host;
    const attempt = this.#attempt = save.attempt;
    const { bests } = host.data.history;
    const isNew = attempt.finishedAt === undefined;
    if (isNew) save.finish();
    const result = resultOf(attempt);
    const { recording, start: { daily } } = attempt;
    if (daily) this.#daily = new DailyEnding(host, attempt, daily);
    const comparison = result.won ? race?.comparison : undefined;
    this.#summary = {
      headline: result.won ? "You win!" : "You lose!",
      message: comparison ?? this.#daily?.remark ?? remarkOn(result, bests),
      isNewBest: isNewBest(result, bests),
      figures: [...scoreFigures(result, bests), ...runFigures(result)],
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
    const retry: Button[] = [{ action: "retry", label: "Retry move" }];
    return {
      ...this.#summary,
      board: before && !pager?.isAtStart
        ? positionView(before, { note })
        : gameView(this.#attempt.game, { note }),
      message: this.#daily?.shared ?? note?.text ?? this.#summary.message,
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
