import type { Draft, Message } from "../../base/message.ts";
import { type Action, isCellAction } from "../../controller/actions.ts";
import { type Activity, NEW_GAME, RESUME } from "../../controller/activity.ts";
import { isCursorAction } from "../../controller/cursor.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { gameView, hiddenView } from "../../controller/parts/board_view.ts";
import { moveFor, narrate } from "../../controller/parts/moves.ts";
import type { Button, Gauge, Scene } from "../../controller/view.ts";
import { areaOf, type Cell, type Size } from "../../engine/grid.ts";
import type { Layout } from "../../engine/layout.ts";
import { type Move, targetsOf } from "../../engine/moves.ts";
import type { Source } from "../../formats/source.ts";
import { dealOptions } from "../../generator/board_settings.ts";
import { dealAtRandom } from "../../generator/modes.ts";
import type { Attempt } from "../../storage/attempt.ts";
import type { Save } from "../../storage/save.ts";
import { say } from "./en.ts";
import { Ending, joinersOf, sourceOf } from "./ending.ts";
import { PLAY_JOBS, titledOf, titleOf } from "./entry.ts";
import { Hints } from "./hints.ts";

/** A gauge moves on between the player's moves, so it is drawn so often. */
const GAUGE_REFRESH_MS = 250;

const BUTTONS: readonly Draft<Button>[] = [
  { action: "undo", label: common.undo },
  { action: "pause", label: common.pause },
  NEW_GAME,
];
const UNFINISHED_GAMES: Draft<Button> = {
  action: "games",
  label: say.unfinishedGames,
  typed: "unfinished games",
};

/** A game in progress or just finished. */
export class Play implements Activity {
  readonly keys = BOARD_KEYS;
  readonly save: Save;
  readonly attempt: Attempt;

  #host: Host;
  #hints: Hints;
  #isVisible = true;
  /** `quit` hides a game that stays on screen, but is not saved as a pause. */
  #hasQuit = false;
  /** A resumed or given position keeps its clock still until the next input. */
  #isWaiting = true;
  #notice?: Message;
  #effect?: Message;
  #ending?: Ending;
  #gauge?: () => Draft<Gauge>;

  constructor(host: Host, save: Save, notice?: Message) {
    this.#host = host;
    this.save = save;
    this.attempt = save.attempt;
    this.#notice = notice;
    this.#hints = new Hints(host, save);
  }

  get size(): Size {
    return this.attempt.game.position;
  }

  get cursor(): Cell {
    return this.attempt.cursor;
  }

  set cursor(cell: Cell) {
    if (!this.#isPaused) this.attempt.cursor = cell;
  }

  get source(): Source {
    return sourceOf(this.attempt);
  }

  /** Stores a game that is new to the store, or shows the end of one that is over. */
  start(): void {
    const { attempt } = this;
    for (const feature of joinersOf(this.#host, attempt)) {
      this.#host.use(
        feature,
        (code) => this.#gauge ??= code.gaugeFor?.(attempt),
      );
    }
    if (this.attempt.game.isOver) this.#end();
    else this.save.takeUp();
  }

  tell(notice: Message | undefined): void {
    this.#notice = notice;
  }

  handle(action: Action): boolean | void {
    const games = this.#host.games();
    if (action === "restart") return games.restart();
    if (action === "undo" && games.takeBack()) return;
    // Opening a panel, or leaving, is no reason to start the clock.
    if (isCellAction(action) || isCursorAction(action)) this.#isWaiting = false;
    if (this.#isPaused) {
      if (action === "pause" || action === "back") this.#setPaused(false);
    } else if (this.#ending) {
      if (action === "undo" || this.#ending.asksRetry(action)) this.#undo();
      else return this.#ending.handle(action);
    } else this.#handleInPlay(action);
    this.#syncClock();
  }

  setVisible(isVisible: boolean): void {
    const wasRunning = this.attempt.clock.running;
    this.#isVisible = isVisible;
    this.#syncClock();
    if (wasRunning && !isVisible) this.save.update();
  }

  scene(): Draft<Scene> {
    const { game, clock, cursor, start } = this.attempt;
    const { status } = game;
    const tickMs = this.#gauge ? GAUGE_REFRESH_MS : 1000;
    const base = {
      screen: "play",
      title: titleOf(titledOf(start, this.attempt)),
      cursor,
      status,
      minesLeft: status === "won" ? 0 : game.minesLeft,
      seconds: Math.floor(clock.ms / 1000),
      effect: this.#effect,
      isGiven: start.isFixed,
      isAssisted: this.attempt.isAssisted,
      gauge: this.#gauge?.(),
      refreshMs: clock.running ? tickMs - clock.ms % tickMs : undefined,
    } as const;
    if (this.#ending) return { ...base, ...this.#ending.scene() };
    if (status === "playing" && (this.#isPaused || !this.#isVisible)) {
      return {
        ...base,
        board: hiddenView(this.size),
        isPaused: true,
        headline: common.paused,
        buttons: [RESUME],
      };
    }
    const needsFlags = game.score + start.board.mines === areaOf(this.size);
    return {
      ...base,
      board: gameView(game, this.#hints.overlay),
      message: this.#hints.message ?? this.#notice ??
        (needsFlags ? say.flagsNeeded : undefined),
      cellActions: ["open", "flag"],
      buttons: [
        this.#hints.hintButton,
        this.#hints.oddsButton,
        ...BUTTONS,
        ...this.#notice === say.kept ? [UNFINISHED_GAMES] : [],
      ],
    };
  }

  get #isPaused(): boolean {
    return this.attempt.isPaused || this.#hasQuit;
  }

  #setPaused(isPaused: boolean): void {
    this.attempt.isPaused = isPaused;
    this.#hasQuit = this.#isWaiting = false;
    this.save.update();
  }

  #syncClock(): void {
    const { clock, game } = this.attempt;
    clock.running = game.status === "playing" && this.#isVisible &&
      !this.#isPaused && !this.#isWaiting;
    if (clock.running) this.attempt.beganAt ??= this.#host.date();
  }

  #handleInPlay(action: Action): void {
    const { game, cursor } = this.attempt;
    const { questionMarks } = this.#host.settings();
    const move = moveFor(game.position, action, cursor, questionMarks);
    if (move) return this.#prepare(move);
    const isPlaying = game.status === "playing";
    switch (action) {
      case "undo":
        return this.#undo();
      case "review":
        this.#notice = say.tooEarlyToReview;
        return;
      case "pause":
        if (isPlaying) this.#setPaused(true);
        return;
      case "quit":
        this.#hasQuit = isPlaying;
        if (!this.#isWaiting) this.save.update();
        return;
      case "hint":
      case "odds":
        this.#isWaiting = false;
    }
    this.#hints.handle(action);
  }

  /** Settles where the mines are, which may take a job, and then moves. */
  #prepare(move: Move): void {
    const { game, start: { board, seed } } = this.attempt;
    const playOn = (layout: Layout): void => {
      game.lay(layout);
      this.#play(move);
    };
    if (this.attempt.needsDeal(move)) {
      const request = { ...dealOptions(board), seed, start: move.cell };
      if (board.mode !== "no-guess") return playOn(dealAtRandom(request));
      return this.#host.work(PLAY_JOBS.deal, [request], playOn);
    }
    const { layout, position } = game;
    const targets = targetsOf(position, move);
    if (board.mode === "fair" && targets.some((cell) => layout?.mined[cell])) {
      this.#host.work(
        PLAY_JOBS.forgive,
        [layout!, position, targets, seed],
        playOn,
      );
    } else this.#play(move);
  }

  #play(move: Move): void {
    const { attempt } = this;
    const { game } = attempt;
    const { score } = game;
    let changed = false;
    this.#effect = narrate(game, move.cell, () => changed = attempt.play(move));
    this.#notice = undefined;
    this.#syncClock();
    if (game.isOver) return this.#end();
    this.save.move();
    if (changed) this.#hints.refresh({ onlyMarks: game.score === score });
  }

  #undo(): void {
    if (!this.attempt.undo()) return;
    this.#isWaiting = false;
    this.#ending = this.#notice = undefined;
    this.#effect = say.moveUndone;
    this.save.move();
    this.#hints.refresh({ onlyMarks: false });
  }

  #end(): void {
    this.#hints.clear();
    this.#ending = new Ending(this.#host, this.save);
  }
}
