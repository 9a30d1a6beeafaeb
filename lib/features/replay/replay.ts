import type { Draft, Message, Phrase } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import { isMistake } from "../../coach/judge.ts";
import type { JudgedMove, Review } from "../../coach/review.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import { gameView } from "../../controller/parts/board_view.ts";
import { Coaching } from "../../controller/parts/coaching.ts";
import { showsZini } from "../../controller/parts/speed.ts";
import {
  boardOfReplay,
  type ReplaySource,
} from "../../controller/parts/given_board.ts";
import { Playback } from "../../controller/parts/playback.ts";
import { safeStart, sharingOf } from "../../controller/parts/sharing.ts";
import type { Scene, TimelineMove } from "../../controller/view.ts";
import { countClicks } from "../../engine/clicks.ts";
import { areaOf, type Cell, type Size } from "../../engine/grid.ts";
import { pointerAt } from "../../engine/pointer_path.ts";
import { PLAY_JOBS, playGiven } from "../play/entry.ts";
import { startRace } from "../race/entry.ts";
import { replayButtons } from "./buttons.ts";
import { say } from "./en.ts";
import { REPLAY_JOBS } from "./entry.ts";
import { ReplayFigures } from "./figures.ts";
import { OWN, REPLAY_KEYS } from "./keys.ts";
import { trailAt } from "./trail.ts";

const FRAME_MS = 50;
/** On a larger board, finding the hard steps would hold up the review. */
const MOST_GRADED_CELLS = 100 * 100;

/**
 * Shows a recorded game. Once it is reviewed, it stops just before a move, and
 * shows what the player could have known there.
 */
export class Replay implements Activity {
  readonly keys = REPLAY_KEYS;
  readonly source: ReplaySource;
  #host: Host;
  #playback: Playback;
  #title: Phrase;
  #ids: Draft<Pick<Scene, "gameId" | "linkId">>;
  #figures: ReplayFigures;
  /** The reviewed moves that ended the hard steps, in the order of the game. */
  #hardSteps: readonly JudgedMove[] = [];
  #showsTrail = false;
  #wastedMs: readonly number[];
  #review?: Draft<Review>;
  #timeline: readonly TimelineMove[] = [];
  #coaching = new Coaching();

  constructor(host: Host, source: ReplaySource, title: Phrase) {
    const { recording } = source;
    const { layout } = recording;
    this.#host = host;
    this.#title = title;
    const playback = this.#playback = new Playback(recording, host.now);
    const first = playback.moves.find(({ kind }) => kind === "open")?.cell;
    const start = safeStart(layout, first);
    this.source = { ...source, format: "game", layout, start };
    const count = countClicks(recording);
    const ms = playback.totalMs;
    this.#figures = new ReplayFigures(source, count, ms);
    this.#wastedMs = count.wastedMoves
      .map((at) => Math.min(recording.moves[at].ms, ms));
    const won = count.game.status === "won";
    this.#ids = sharingOf(source.dealt ?? layout, first, {
      ...source.conditions,
      won,
      ms,
    });
  }

  get size(): Size {
    return this.#playback.game.position;
  }

  get figures(): Draft<Figure>[] {
    return this.#figures.all(this.#review);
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
        this.#coaching.showsOdds = this.#isDetailed;
        this.#timeline = review.moves.map((move, at) => ({
          ...move,
          risk: move.verdict === "opening" ? 0 : move.risk,
          isHesitation: review.hesitations.includes(at),
        }));
        this.#findHardSteps(review.moves, () => {
          then();
          const stop = review.moves[number - 1] ??
            review.moves.find((move) => move.fatal || isMistake(move)) ??
            review.moves[review.moments[0]];
          this.#stopBefore(stop, Infinity);
          this.#explain();
        });
      },
    );
  }

  /** On a board that needs luck, a hard step would be no more than a curiosity. */
  #findHardSteps(moves: readonly JudgedMove[], then: () => void): void {
    const { recording } = this.#playback;
    if (areaOf(recording.layout) > MOST_GRADED_CELLS) return then();
    this.#host.work(
      PLAY_JOBS.stepsMet,
      [recording, this.source.dealt],
      ({ total, met }) => {
        const ends = total || this.source.conditions?.mode === "no-guess"
          ? met.map(({ ended }) => ended)
          : [];
        this.#hardSteps = moves.filter(({ index }) => ends.includes(index));
        then();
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
    this.#coaching.pager?.handle(action);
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
        this.#coaching.showsOdds = !this.#coaching.showsOdds;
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
      case OWN["next-hard-step"]:
      case OWN["previous-hard-step"]:
        if (this.#hardSteps.length === 0) return;
        this.#step(
          action === OWN["next-hard-step"] ? 1 : -1,
          this.#hardSteps,
          true,
        );
        break;
      case OWN.trail:
        this.#showsTrail = !this.#showsTrail;
        return;
      default:
        return;
    }
    this.#explain();
  }

  scene(): Draft<Scene> {
    const playback = this.#playback;
    playback.catchUp();
    const { game, ms, totalMs, isPlaying, speed } = playback;
    const { path, moves } = this.source.recording;
    const [review, { overlay }] = [this.#review, this.#coaching];
    return {
      screen: review ? "review" : "replay",
      title: (review ? say.reviewTitle : say.replayTitle)(this.#title),
      board: gameView(game, overlay),
      cursor: this.cursor,
      status: game.status,
      minesLeft: game.status === "won" ? 0 : game.minesLeft,
      seconds: Math.floor(ms / 1000),
      headline: this.#headline(),
      message: overlay.note?.text ??
        (this.#isAtEnd ? review?.summary : undefined),
      ...this.#figures.shown(playback, this.#isDetailed, review),
      ...this.#ids,
      timeline: {
        ms,
        totalMs,
        isPlaying,
        speed,
        moves: this.#timeline,
        wastedMs: this.#isDetailed ? this.#wastedMs : [],
        pointer: path && pointerAt(path, ms),
        trail: path && this.#showsTrail
          ? trailAt(path, moves, ms, this.#isAtEnd)
          : undefined,
      },
      buttons: replayButtons(playback, {
        coaching: review && this.#coaching,
        hasHardSteps: this.#hardSteps.length > 0,
        showsTrail: path && this.#host.platform.drawsTrails
          ? this.#showsTrail
          : undefined,
        hasZini: this.#isDetailed && showsZini(this.source.recording),
      }),
      refreshMs: isPlaying ? FRAME_MS : undefined,
    };
  }

  get #isDetailed(): boolean {
    return this.#host.settings().advancedFigures;
  }

  get #isAtEnd(): boolean {
    return this.#playback.index === this.#playback.moves.length;
  }

  #headline(): Message | undefined {
    const { game, index, isPlaying } = this.#playback;
    const move = this.#judged();
    if (move && this.#review) {
      const step = this.#hardSteps.indexOf(move) + 1;
      if (step > 0) return say.hardStep(step, move.thinkMs);
      const at = this.#review.moves.indexOf(move);
      const headline = this.#timeline[at].isHesitation
        ? say.hesitantMove
        : say.move;
      return headline(at + 1, move.thinkMs);
    }
    if (this.#review && !isPlaying && !this.#isAtEnd) {
      const { moves } = this.#review;
      const made = moves.filter((move) => move.index < index).length;
      return say.pausedAfter(made, moves.length);
    }
    // A review's summary says how the game ended.
    if (!this.#isAtEnd || this.#review) return;
    if (!game.isOver) return say.unfinished;
    return game.status === "won" ? say.won : say.lost;
  }

  /** The reviewed move that is about to be made. */
  #judged(): JudgedMove | undefined {
    const { index, isPlaying } = this.#playback;
    if (isPlaying) return;
    return this.#review?.moves.find((move) => move.index === index);
  }

  #step(
    direction: 1 | -1,
    stops?: readonly JudgedMove[],
    goesRound = false,
  ): void {
    const { index } = this.#playback;
    if (!stops) return this.#playback.goTo(index + direction);
    const stop = direction > 0
      ? stops.find((move) => move.index > index)
      : stops.findLast((move) => move.index < index);
    const first = goesRound ? stops.at(direction > 0 ? 0 : -1) : undefined;
    this.#stopBefore(stop ?? first, direction * Infinity);
  }

  #stopBefore(move: JudgedMove | undefined, otherwise: number): void {
    this.#playback.goTo(move?.index ?? otherwise, move?.ms);
  }

  #explain(): void {
    const [{ work }, coaching] = [this.#host, this.#coaching];
    coaching.forget();
    const { game: { position, isOver, layout }, isPlaying } = this.#playback;
    if (isPlaying || isOver) return;
    const findOdds = (): void => {
      if (!coaching.showsOdds) return;
      work(PLAY_JOBS.oddsFor, [position], (odds) => coaching.odds = odds);
    };
    const move = this.#judged();
    if (!move) return findOdds();
    work(PLAY_JOBS.explainMove, [position, move, move.fatal, layout], (it) => {
      coaching.explain([it.headline, ...it.explanation]);
      findOdds();
    });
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
