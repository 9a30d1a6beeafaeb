import type { Draft } from "../../base/message.ts";
import { type Figure, secondsText } from "../../base/wording.ts";
import { isMistake } from "../../coach/judge.ts";
import { percent } from "../../coach/percent.ts";
import type { JudgedMove, Review } from "../../coach/review.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import { gameView } from "../../controller/parts/board_view.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import {
  runFigures,
  runOf,
  showsZini,
  speedFigures,
} from "../../controller/parts/figures.ts";
import {
  boardOfReplay,
  type ReplaySource,
} from "../../controller/parts/given_board.ts";
import type { Odds } from "../../controller/parts/odds.ts";
import { Playback } from "../../controller/parts/playback.ts";
import { safeStart, sharingOf } from "../../controller/parts/sharing.ts";
import type { Button, Scene, TimelineMove } from "../../controller/view.ts";
import { countClicks, totalOf } from "../../engine/clicks.ts";
import type { Cell, Size } from "../../engine/grid.ts";
import { levelLabel } from "../../engine/levels.ts";
import { PLAY_JOBS, playGiven } from "../play/entry.ts";
import { startRace } from "../race/entry.ts";
import { REPLAY_JOBS } from "./entry.ts";
import { REPLAY_KEYS } from "./keys.ts";

const FRAME_MS = 50;

/** Beside a loss with no guess before it, 100% would read as a mistake. */
function survivalFigures({ luck }: Draft<Review>): Draft<Figure>[] {
  return luck < 1 ? [["Survival chance", percent(luck)]] : [];
}

/**
 * Shows a recorded game. Once it is reviewed, it stops just before a move, and
 * shows what the player could have known there.
 */
export class Replay implements Activity {
  readonly keys = REPLAY_KEYS;
  readonly source: ReplaySource;
  #host: Host;
  #playback: Playback;
  #title: string;
  #summary: Draft<Pick<Scene, "details" | "gameId" | "linkId">>;
  #figures: readonly Draft<Figure>[];
  #wastedMs: readonly number[];
  #review?: Draft<Review>;
  #timeline: readonly TimelineMove[] = [];
  #showsOdds = false;
  #odds?: Odds;
  #pager?: Pager;

  constructor(host: Host, source: ReplaySource, title: string) {
    const { recording } = source;
    const { layout } = recording;
    this.#host = host;
    this.#title = title;
    const playback = this.#playback = new Playback(recording, host.now);
    const first = playback.moves.find(({ kind }) => kind === "open")?.cell;
    const start = safeStart(layout, first);
    this.source = { ...source, format: "game", layout, start };
    const count = countClicks(recording);
    const run = { ...runOf(source, count), ms: playback.totalMs };
    this.#figures = runFigures({ ...run, clicks: totalOf(run.clicks) });
    this.#wastedMs = count.wastedMoves
      .map((at) => Math.min(recording.moves[at].ms, run.ms));
    const won = count.game.status === "won";
    this.#summary = {
      details: speedFigures(recording, run),
      ...sharingOf(layout, first, { ...source.conditions, won, ms: run.ms }),
    };
  }

  get size(): Size {
    return this.#playback.game.position;
  }

  get cursor(): Cell {
    const { moves, index } = this.#playback;
    return (this.#judged() ?? moves[index - 1] ?? moves[0])?.cell ?? 0;
  }

  /** The recording decides where the cursor is. */
  set cursor(_: Cell) {}

  /**
   * Judges the moves, and goes to the one with that `number`, or else to the
   * first that went wrong, or to the first moment.
   */
  review(then = (): void => {}, number = 0): void {
    this.#host.work(
      REPLAY_JOBS.review,
      [this.#playback.recording],
      (review) => {
        this.#review = review;
        this.#showsOdds = true;
        this.#timeline = review.moves.map((move, at) => ({
          ...move,
          risk: move.verdict === "opening" ? 0 : move.risk,
          isHesitation: review.hesitations.includes(at),
        }));
        then();
        const stop = review.moves[number - 1] ??
          review.moves.find((move) => move.fatal || isMistake(move)) ??
          review.moves[review.moments[0]];
        this.#stopBefore(stop, Infinity);
        this.#explain();
      },
    );
  }

  seek(ms: number): void {
    const playback = this.#playback;
    const distance = (move: JudgedMove): number => Math.abs(move.ms - ms);
    const isFree = playback.isPlaying || ms >= playback.totalMs;
    if (isFree || !this.#review?.moves.length) playback.seek(ms);
    else {
      this.#stopBefore(
        this.#review.moves.reduce((a, b) => distance(b) < distance(a) ? b : a),
        Infinity,
      );
    }
    this.#explain();
  }

  setVisible(isVisible: boolean): void {
    if (!isVisible) this.#playback.isPlaying = false;
  }

  handle(action: Action): void {
    const playback = this.#playback;
    playback.catchUp();
    this.#pager?.handle(action);
    switch (action) {
      case "slower":
      case "faster":
        return playback.changeSpeed(action === "faster" ? 1 : -1);
      case "rewind":
      case "skip":
        playback.seek(
          playback.ms + playback.totalMs / (action === "skip" ? 10 : -10),
        );
        break;
      case "review":
        return this.review();
      case "retry":
        return this.#playFromHere();
      case "restart":
        return playGiven(this.#host, boardOfReplay(this.source));
      case "race":
        return startRace(this.#host, this.source);
      case "odds":
        this.#showsOdds = !this.#showsOdds;
        break;
      case "pause":
        playback.isPlaying = !playback.isPlaying;
        break;
      case "start":
      case "end":
        playback.goTo(action === "start" ? 0 : Infinity);
        break;
      case "step":
      case "step-back":
        this.#step(action === "step" ? 1 : -1, this.#review?.moves);
        break;
      case "next-moment":
      case "previous-moment": {
        if (!this.#review) return this.review();
        const { moments, moves } = this.#review;
        this.#step(
          action === "next-moment" ? 1 : -1,
          moments.map((at) => moves[at]),
        );
        break;
      }
      default:
        return;
    }
    this.#explain();
  }

  scene(): Draft<Scene> {
    const playback = this.#playback;
    playback.catchUp();
    const { game, ms, totalMs, isPlaying, speed } = playback;
    const note = this.#pager?.note;
    return {
      screen: this.#review ? "review" : "replay",
      title: `${this.#review ? "Review" : "Replay"}: ${this.#title}`,
      board: gameView(game, { note, odds: this.#odds }),
      cursor: this.cursor,
      status: game.status,
      minesLeft: game.status === "won" ? 0 : game.minesLeft,
      seconds: Math.floor(ms / 1000),
      headline: this.#headline(),
      message: note?.text ??
        (this.#isAtEnd ? this.#review?.summary : undefined),
      figures: this.#review
        ? [
          ["Accuracy", percent(this.#review.accuracy)],
          ...survivalFigures(this.#review),
          ...this.#figures,
        ]
        : this.#figures,
      ...this.#summary,
      timeline: {
        ms,
        totalMs,
        isPlaying,
        speed,
        moves: this.#timeline,
        wastedMs: this.#wastedMs,
      },
      buttons: this.#buttons(),
      refreshMs: isPlaying ? FRAME_MS : undefined,
    };
  }

  get #isAtEnd(): boolean {
    return this.#playback.index === this.#playback.moves.length;
  }

  #headline(): string | undefined {
    const { game, index, isPlaying } = this.#playback;
    const move = this.#judged();
    if (move && this.#review) {
      const at = this.#review.moves.indexOf(move);
      const wait = this.#timeline[at].isHesitation ? "hesitating " : "";
      return `Move ${at + 1}, after ${wait}${secondsText(move.thinkMs)}:`;
    }
    if (this.#review && !isPlaying && !this.#isAtEnd) {
      const { moves } = this.#review;
      const made = moves.filter((move) => move.index < index).length;
      return `Paused after move ${made} of ${moves.length}.`;
    }
    // A review's summary says how the game ended.
    if (!this.#isAtEnd || this.#review) return;
    if (!game.isOver) return "Unfinished.";
    return game.status === "won" ? "Won." : "Lost.";
  }

  #buttons(): Draft<Button>[] {
    const { isPlaying, speed } = this.#playback;
    const reviewing: Draft<Button>[] = [
      { action: "previous-moment", label: "Previous moment" },
      { action: "next-moment", label: "Next moment" },
      ...this.#pager?.buttons() ?? [],
    ];
    const solution: Draft<Button>[] = [{
      action: "zini",
      label: "ZiNi solution",
    }];
    return [
      ...this.#review ? reviewing : [],
      { action: "pause", label: isPlaying ? "Pause" : "Play" },
      { action: "step-back", label: "Step back" },
      { action: "step", label: "Step" },
      { action: "slower", label: "Slower" },
      { action: "faster", label: `Faster (${speed}x)` },
      this.#review
        ? { action: "odds", label: "Odds", isOn: this.#showsOdds }
        : { action: "review", label: "Review" },
      { action: "retry", label: "Play from here" },
      { action: "restart", label: "Play this board" },
      { action: "race", label: "Race" },
      ...showsZini(this.source.recording) ? solution : [],
      { action: "back", label: "Close" },
    ];
  }

  /** The reviewed move that is about to be made. */
  #judged(): JudgedMove | undefined {
    const { index, isPlaying } = this.#playback;
    if (isPlaying) return;
    return this.#review?.moves.find((move) => move.index === index);
  }

  #step(direction: 1 | -1, stops?: readonly JudgedMove[]): void {
    const { index } = this.#playback;
    if (!stops) return this.#playback.goTo(index + direction);
    const stop = direction > 0
      ? stops.find((move) => move.index > index)
      : stops.findLast((move) => move.index < index);
    this.#stopBefore(stop, direction * Infinity);
  }

  #stopBefore(move: JudgedMove | undefined, otherwise: number): void {
    this.#playback.goTo(move?.index ?? otherwise, move?.ms);
  }

  #explain(): void {
    this.#odds = this.#pager = undefined;
    const { game: { position, isOver, layout }, isPlaying } = this.#playback;
    if (isPlaying || isOver) return;
    const findOdds = (): void => {
      if (!this.#showsOdds) return;
      this.#host.work(
        PLAY_JOBS.oddsFor,
        [position],
        (odds) => this.#odds = odds,
      );
    };
    const move = this.#judged();
    if (!move) return findOdds();
    this.#host.work(
      PLAY_JOBS.explainMove,
      [position, move, move.fatal, layout],
      (judged) => {
        this.#pager = new Pager([judged.headline, ...judged.explanation]);
        findOdds();
      },
    );
  }

  #playFromHere(): void {
    const { game, index, moves } = this.#playback;
    const made = moves.slice(0, game.isOver ? index - 1 : index);
    playGiven(this.#host, {
      ...boardOfReplay(this.source),
      isAssisted: true,
      moves: made,
      given: made.length,
      ms: made.at(-1)?.ms,
      cursor: this.cursor,
    });
  }
}

/** Plays a recorded game, or starts its review, perhaps at the move of that `number`. */
export function openReplay(
  host: Host,
  source: ReplaySource,
  isReview: boolean,
  number?: number,
): void {
  const level = levelLabel(source.recording.layout);
  const title = source.player ? `${level} by ${source.player}` : level;
  const replay = new Replay(host, source, title);
  host.showActivity(replay);
  if (isReview) replay.review(undefined, number);
  else replay.handle("pause");
}
