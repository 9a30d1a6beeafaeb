import { type Draft, type Message, sentences } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import { type Action, isCellAction } from "../../controller/actions.ts";
import { type Activity, NEW_GAME, RESUME } from "../../controller/activity.ts";
import { isCursorAction } from "../../controller/cursor.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { gameView, hiddenView } from "../../controller/parts/board_view.ts";
import { moveFor, narrate } from "../../controller/parts/moves.ts";
import type { Button, Gauge, Scene } from "../../controller/view.ts";
import { areaOf, type Cell, type Point, type Size } from "../../engine/grid.ts";
import type { Move } from "../../engine/moves.ts";
import type { Source } from "../../formats/source.ts";
import type { Attempt } from "../../storage/attempt.ts";
import type { Save } from "../../storage/save.ts";
import { say } from "./en.ts";
import type { Ending } from "./ending.ts";
import { joinersOf, PLAY, titledOf, titleOf } from "./entry.ts";
import type { Hints } from "./hints.ts";
import { settleMines } from "./mines.ts";
import type { Pencil } from "./pencil.ts";
import { sourceOf } from "./source.ts";

/** A gauge moves on between the player's moves, so it is drawn so often. */
const GAUGE_REFRESH_MS = 250;

const HINT: Draft<Button> = { action: "hint", label: common.hint };
const ODDS: Draft<Button> = { action: "odds", label: common.odds, isOn: false };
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

const PENCIL_ACTIONS: readonly Action[] = [
  "pencil",
  "note-mine",
  "note-safe",
  "erase",
];

/** A game in progress or just finished. */
export class Play implements Activity {
  readonly keys = BOARD_KEYS;
  readonly save: Save;
  readonly attempt: Attempt;

  #host: Host;
  /** These three are made when they are first wanted, as their code loads then. */
  #hints?: Hints;
  #pencil?: Pencil;
  #ending?: Ending;
  /** It is called again if the code was out of reach. */
  #loadEnding?: () => void;
  #wantsPencil = false;
  #isVisible = true;
  /** `quit` hides a game that stays on screen, but is not saved as a pause. */
  #hasQuit = false;
  /** A resumed or given position keeps its clock still until the next input. */
  #isWaiting = true;
  #notice?: Message;
  #effect?: Message;
  #gauge?: () => Draft<Gauge>;

  constructor(host: Host, save: Save, notice?: Message) {
    this.#host = host;
    this.save = save;
    this.attempt = save.attempt;
    this.#notice = notice;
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

  get figures(): readonly Draft<Figure>[] | undefined {
    return this.#ending?.figures;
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
    this.followPencil();
    if (attempt.game.isOver) this.#end();
    else this.save.takeUp();
  }

  get notice(): Message | undefined {
    return this.#notice;
  }

  /** Loads the pencil, once, if the game has come to use it here or in another window. */
  followPencil(): void {
    if (this.#wantsPencil || !this.attempt.usesPencil) return;
    this.#wantsPencil = true;
    this.#withPencil(() => {});
  }

  tell(notice: Message | undefined): void {
    this.#notice = notice;
  }

  handle(action: Action): boolean | void {
    const [games, { game }] = [this.#host.games(), this.attempt];
    if (action === "restart") return games.restart();
    if (action === "undo" && games.takeBack()) return;
    // Opening a panel, or leaving, is no reason to start the clock.
    if (isCellAction(action) || isCursorAction(action)) this.#isWaiting = false;
    if (this.#isPaused) {
      if (action === "pause" || action === "back") this.#setPaused(false);
    } else if (game.isOver) {
      const isRetry = action === "retry" && game.status === "lost";
      if (action === "undo" || isRetry) this.#undo();
      else if (this.#ending) return this.#ending.handle(action);
      else if (action !== "new") this.#loadEnding?.();
    } else this.#handleInPlay(action);
    this.#syncClock();
  }

  trace(point: Point): void {
    const { clock, places } = this.attempt;
    if (clock.running) places.push({ ...point, ms: clock.ms });
  }

  setVisible(isVisible: boolean): void {
    const wasRunning = this.attempt.clock.running;
    this.#isVisible = isVisible;
    this.#syncClock();
    if (wasRunning && !isVisible) this.save.update();
  }

  scene(): Draft<Scene> {
    const { game, clock, cursor, start, pencil } = this.attempt;
    const { status } = game;
    const settings = this.#host.settings();
    const [hints, isOn] = [this.#hints, this.#isPencilOn];
    const tickMs = this.#gauge ? GAUGE_REFRESH_MS : 1000;
    const base = {
      screen: "play",
      title: titleOf({
        ...titledOf(start, this.attempt),
        isStrict: this.#isStrict,
      }),
      cursor,
      status,
      minesLeft: status === "won" ? 0 : game.minesLeft,
      seconds: settings.clock || game.isOver
        ? Math.floor(clock.ms / 1000)
        : undefined,
      effect: this.#effect,
      isGiven: start.isFixed,
      isAssisted: this.attempt.isAssisted,
      gauge: this.#gauge?.(),
      refreshMs: clock.running ? tickMs - clock.ms % tickMs : undefined,
    } as const;
    if (game.isOver) {
      return {
        ...base,
        headline: status === "won" ? common.youWin : say.youLose,
        ...this.#ending?.scene() ??
          { board: gameView(game, {}), buttons: [NEW_GAME] },
      };
    }
    if (status === "playing" && (this.#isPaused || !this.#isVisible)) {
      return {
        ...base,
        board: hiddenView(this.size),
        isPaused: true,
        headline: common.paused,
        buttons: [RESUME],
      };
    }
    const aids = [hints?.message, this.#pencil?.message];
    const needsFlags = game.score + start.board.mines === areaOf(this.size);
    return {
      ...base,
      board: gameView(game, { ...hints?.overlay, pencil }),
      message: aids.some(Boolean) ? sentences(...aids) : this.#notice ??
        (needsFlags ? say.flagsNeeded : undefined),
      cellActions: ["open", "flag"],
      buttons: [
        ...settings.pencil
          ? [{ action: "pencil", label: common.pencil, isOn } as const]
          : [],
        hints?.hintButton ?? HINT,
        hints?.oddsButton ?? ODDS,
        ...BUTTONS,
        ...this.#pencil?.buttons ?? [],
        ...this.#notice === say.kept ? [UNFINISHED_GAMES] : [],
      ],
    };
  }

  get #isStrict(): boolean | undefined {
    const { board, isFixed } = this.attempt.start;
    if (this.attempt.game.isOver) return this.attempt.wasStrict;
    return board.strict || isFixed && this.#host.settings().strict;
  }

  get #isPencilOn(): boolean {
    return !!this.attempt.isPencilOn && this.#host.settings().pencil &&
      this.attempt.game.status === "playing";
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
    const move = moveFor(game.position, action, cursor, this.#host.settings());
    const isPutDown = action === "back" && !this.#hints?.pager;
    if (
      PENCIL_ACTIONS.includes(action) || this.#isPencilOn && (move || isPutDown)
    ) {
      return this.#withPencil((pencil) => {
        const { effect, notice } = pencil.handle(action);
        [this.#effect, this.#notice] = [effect, notice];
        if (!notice) this.#isWaiting = false;
        this.#syncClock();
      });
    }
    if (move) {
      const { attempt } = this;
      return settleMines(
        this.#host,
        attempt,
        move,
        this.#isStrict,
        () => this.#play(move),
      );
    }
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
        return this.#host.use(
          PLAY,
          ({ Hints }) =>
            (this.#hints ??= new Hints(this.#host, this.save)).handle(action),
        );
    }
    this.#hints?.handle(action);
  }

  #withPencil(then: (pencil: Pencil) => void): void {
    this.#host.use(
      PLAY,
      ({ Pencil }) => then(this.#pencil ??= new Pencil(this.#host, this.save)),
    );
  }

  #play(move: Move): void {
    const { attempt } = this;
    const { game } = attempt;
    const { score } = game;
    attempt.wasStrict = this.#isStrict || undefined;
    let changed = false;
    this.#effect = narrate(
      this.#host,
      game,
      move,
      () => changed = attempt.play(move),
    );
    this.#notice = undefined;
    this.#syncClock();
    if (game.isOver) return this.#end();
    this.save.move();
    if (changed) this.#hints?.refresh({ onlyMarks: game.score === score });
  }

  #undo(): void {
    if (!this.attempt.undo()) return;
    this.#isWaiting = false;
    this.#ending = this.#notice = undefined;
    this.#effect = say.moveUndone;
    this.save.move();
    this.#hints?.refresh({ onlyMarks: false });
  }

  #end(): void {
    const [host, { attempt }] = [this.#host, this];
    const { table } = host.data.bests;
    const isNew = attempt.finishedAt === undefined;
    this.#hints?.clear();
    if (isNew) this.save.finish();
    this.#loadEnding = () =>
      host.use(PLAY, ({ Ending }) => {
        if (!attempt.game.isOver) return;
        this.#ending ??= new Ending(host, attempt, table, isNew);
      });
    this.#loadEnding();
  }
}
