import { type Message, MessageRefusal } from "../../base/message.ts";
import type { GameKeeper } from "../../controller/games.ts";
import type { Host } from "../../controller/host.ts";
import type { ControllerOptions } from "../../controller/options.ts";
import {
  changesBoard,
  type PlayerSettings,
  type Settings,
} from "../../controller/settings.ts";
import type { LevelSpec } from "../../engine/levels.ts";
import {
  type BoardSettings,
  checkBoard,
  dealOptions,
  effectiveBoard,
  isSurelyDealable,
} from "../../generator/board_settings.ts";
import { checkSeed, nthSeed } from "../../generator/seeds.ts";
import {
  Attempt,
  type AttemptStart,
  isFirstAttempt,
} from "../../storage/attempt.ts";
import { Save } from "../../storage/save.ts";
import type { Revision } from "../../storage/saved_games.ts";
import { say } from "./en.ts";
import { PLAY, PLAY_JOBS } from "./entry.ts";
import { Play } from "./play.ts";
import { WindowMemory } from "./window_memory.ts";

type Start = Omit<AttemptStart, "id">;

/** Board settings that were chosen, and the settings from before. */
type Choices = Readonly<{
  names: readonly (keyof BoardSettings)[];
  before: BoardSettings;
}>;

/** The settings in the level picker. A given board has none of its levels or modes. */
const PICKED: readonly (keyof BoardSettings)[] = [
  "width",
  "height",
  "mines",
  "mode",
  "hardSteps",
];

/** Decides which game is being played: a new, resumed, repeated or given one. */
export class CurrentGame implements GameKeeper {
  activity: Play;
  formerId?: string;
  #host: Host;
  #settings: PlayerSettings;
  #memory: WindowMemory;
  /** With a seed, every board of the run can be known in advance. */
  #seed?: string;
  #dealt = 0;
  /** The seed of the next game, if its board is being made already. */
  #nextSeed?: string;
  /** They wait for the panels to close, so that trying options costs no game. */
  #choices?: Choices;
  /** Brings back the game that a new one replaced, perhaps by a slip. */
  #takeBack?: () => void;
  #replacedId?: string;

  constructor(
    host: Host,
    settings: PlayerSettings,
    { seed, resume, windowStore }: ControllerOptions,
  ) {
    this.#host = host;
    this.#settings = settings;
    this.#seed = seed === undefined ? undefined : checkSeed(seed);
    this.#memory = new WindowMemory(host, windowStore);
    const resumed = resume ? this.#latest() : undefined;
    this.activity = resumed
      ? new Play(host, resumed, say.resumed)
      : new Play(host, this.#begin(this.#fresh()));
  }

  get id(): string {
    return this.activity.attempt.id;
  }

  get agreedSettings(): Partial<Settings> {
    const { current } = this.#settings;
    const { board, isFixed } = this.activity.attempt.start;
    const agreed = PICKED.filter((name) =>
      this.#choices?.names.includes(name) ||
      !isFixed && board[name] === current[name]
    );
    return Object.fromEntries(agreed.map((name) => [name, current[name]]));
  }

  start(): void {
    this.#startActivity();
    const { game, start: { board } } = this.activity.attempt;
    if (game.layout || board.hardSteps || isSurelyDealable(board)) return;
    this.#host.work(PLAY_JOBS.checkDealable, [board], () => {});
  }

  newGame(): void {
    this.#choices = undefined;
    this.#replace(this.#fresh());
  }

  newGameWith(change: Partial<Settings>): void {
    this.choose(change, () => {
      const { activity } = this;
      this.applyChoices();
      if (this.activity === activity) this.newGame();
    });
  }

  newGameAt(level?: LevelSpec): void {
    if (level) this.#settings.choose({ hardSteps: 0, ...level });
    this.#switchTo(this.#begin(this.#fresh()));
  }

  restart(): void {
    const { attempt } = this.activity;
    if (attempt.game.status === "ready" && !attempt.start.isFixed) {
      return this.newGame();
    }
    this.#host.use(
      PLAY,
      ({ rewound, sameBoardAgain }) =>
        isFirstAttempt(attempt)
          ? this.#rewind(rewound(attempt, this.#host.now))
          : this.#replace(sameBoardAgain(attempt)),
    );
  }

  takeBack(): boolean {
    if (!this.#takeBack || this.activity.attempt.isTouched) return false;
    this.activity.setVisible(false);
    this.#takeBack();
    return true;
  }

  forgetReplaced(id: string): void {
    if (!this.#takeBack || id !== this.#replacedId) return;
    this.activity.tell(undefined);
    this.#takeBack = undefined;
  }

  playGiven(start: AttemptStart, begun?: Revision, notice?: Message): void {
    const { id, formerId = id } = this;
    const save = begun && this.#restore(begun);
    if (save) this.#switchTo(save, say.resumed);
    else this.#switchTo(this.#begin(start, start.id), notice);
    if (this.id !== formerId) this.formerId = formerId;
  }

  resume(id: string): void {
    const revision = this.#host.data.games.get(id);
    const save = revision && this.#restore(revision);
    if (!save) throw new MessageRefusal(say.cannotResume);
    this.#switchTo(save, say.resumed);
  }

  choose(change: Partial<Settings>, then: () => void): void {
    const settings = this.#settings.with(change);
    const choose = (): void => {
      this.#note(change);
      then();
    };
    if (!changesBoard(change) || isSurelyDealable(settings)) choose();
    else this.#host.work(PLAY_JOBS.checkDealable, [settings], choose);
  }

  follow(change: Partial<Settings>): void {
    const { isTouched, start } = this.activity.attempt;
    if (!isTouched && !start.isFixed) this.#note(change);
  }

  /** Changes settings. `applyChoices` then starts a game if they call for one. */
  #note(change: Partial<Settings>): void {
    const { names = [], before = checkBoard(this.#settings.current) } =
      this.#choices ?? {};
    this.#settings.choose(change);
    const chosen = Object.keys(change)
      .filter((name): name is keyof BoardSettings => name in before);
    this.#choices = { names: [...names, ...chosen], before };
  }

  applyChoices(isInPanel = false): void {
    if (!this.#choices) return;
    const { names, before } = this.#choices;
    this.#choices = undefined;
    const { board, isFixed } = this.activity.attempt.start;
    const shown = isFixed ? before : board;
    const had = effectiveBoard(shown);
    const wanted = effectiveBoard(this.#settings.current);
    const leavesGiven = isFixed && isInPanel &&
      names.some((name) => PICKED.includes(name));
    // A given board follows the strict rule as it is set.
    const isKept = (name: keyof BoardSettings): boolean =>
      had[name] === wanted[name] || !!isFixed && name === "strict";
    if (!leavesGiven && names.every(isKept)) return;
    const undone = Object.fromEntries(names.map((name) => [name, shown[name]]));
    this.#replace(this.#fresh(), undone);
  }

  catchUp(): boolean {
    const { save, attempt: { isAssisted } } = this.activity;
    const change = save.catchUp();
    const wasHelped = save.attempt.isAssisted && !isAssisted;
    const notice = this.#host.data.games.restored.delete(this.id)
      ? say.restored
      : change === "moved"
      ? wasHelped ? say.movedWithHelp : say.moved
      : say.helped;
    if (change === "moved") this.#activate(save, notice);
    else if (change !== "nothing") {
      this.#activate(this.#begin(this.#fresh()), say[change]);
    } else if (wasHelped) this.activity.tell(notice);
    this.activity.followPencil();
    this.#memory.remember(this.activity.attempt);
    return change !== "nothing";
  }

  close(): void {
    this.activity.setVisible(false);
    this.activity.save.close();
  }

  #latest(): Save | undefined {
    const recent = this.#host.data.games.recent();
    if (this.#memory.hasShownGame) return this.#memory.recall();
    for (const revision of recent) {
      const save = this.#restore(revision);
      if (save) return save;
    }
  }

  #restore(revision: Revision): Save | undefined {
    const { width, height } = revision.saved.board;
    if (Math.max(width, height) > this.#host.platform.maxSide) return;
    return Save.restore(this.#host, revision);
  }

  #fresh(): Start {
    const isKnown = this.#seed !== undefined;
    const seed = this.#nextSeed ?? this.#drawSeed();
    const { current } = this.#settings;
    this.#nextSeed = undefined;
    const board = current.hardSteps
      ? effectiveBoard(current)
      : checkBoard(current);
    return { board, seed, isKnown };
  }

  #drawSeed(): string {
    return this.#seed === undefined
      ? this.#host.newSeed()
      : nthSeed(this.#seed, this.#dealt++);
  }

  #begin(start: Start, id = this.#host.newSeed()): Save {
    return new Save(this.#host, new Attempt({ ...start, id }, this.#host.now));
  }

  /** Starts a game in place of this one, which undo brings back with `settings`. */
  #replace(start: Start, settings: Partial<Settings> = {}): void {
    // Nobody means to replace a game that is out of sight.
    const isHidden = this.#host.activity() !== this.activity;
    this.#host.showActivity();
    if (!start.isFixed) this.formerId = undefined;
    const { save, attempt } = this.activity;
    this.activity.setVisible(false);
    const isSetAside = !isHidden && save.setAside();
    const isKept = !isSetAside && save.leave();
    const goBack = attempt.isTouched
      ? attempt.isWorthKeeping && (() => this.#switchBackTo(save))
      : this.#takeBack;
    const notice = isKept || isSetAside && isFirstAttempt(attempt)
      ? say.kept
      : goBack && say.setAside;
    this.#activate(this.#begin(start), notice || undefined);
    if (!goBack) return;
    if (attempt.isTouched) this.#replacedId = attempt.id;
    this.#takeBack = () => {
      if (Object.keys(settings).length > 0) this.#settings.choose(settings);
      goBack();
    };
  }

  #switchBackTo(save: Save): void {
    this.activity.save.leave();
    this.#activate(save, say.resumed);
  }

  /** A day or a rung has one first attempt, so it starts again in its own save. */
  #rewind(rewound: Attempt): void {
    this.#host.showActivity();
    const { save, attempt } = this.activity;
    if (!attempt.isTouched) return;
    this.activity.setVisible(false);
    const { start, moves, clock: { ms }, isAssisted } = attempt;
    const copy = this.#begin({
      ...start,
      moves,
      ms,
      isAssisted,
      pencil: [...attempt.pencil],
      isPractice: true,
      ladder: undefined,
    });
    const show = (shown: Attempt, notice: Message): void => {
      save.attempt = shown;
      save.move();
      this.#activate(save, notice);
    };
    copy.setAside();
    show(rewound, say.setAside);
    const { events } = save;
    this.#replacedId = copy.attempt.id;
    this.#takeBack = () => {
      // After a hint or a move, in any window, the restart was no slip.
      save.catchUp();
      if (save.events !== events) return this.#switchBackTo(copy);
      copy.discard();
      attempt.clock.ms = save.attempt.clock.ms;
      show(attempt, say.resumed);
    };
  }

  /** Plays another game, and keeps this one. */
  #switchTo(save: Save, notice?: Message): void {
    this.#choices = this.formerId = undefined;
    this.#host.showActivity();
    const { attempt } = this.activity;
    if (save.attempt.id === attempt.id && !attempt.game.isOver) return;
    this.activity.setVisible(false);
    const isKept = this.activity.save.leave() ||
      this.#takeBack && !attempt.isTouched;
    const isNews = isKept && (!notice || notice === say.resumed);
    this.#activate(save, isNews ? say.kept : notice);
  }

  #activate(save: Save, notice?: Message): void {
    this.#takeBack = undefined;
    this.activity = new Play(this.#host, save, notice);
    this.#startActivity();
  }

  /** A puzzle comes with its opening, and the next is made while it is played. */
  #startActivity(): void {
    const host = this.#host;
    const { save, attempt: { start, game } } = this.activity;
    const options = dealOptions(start.board);
    this.activity.start();
    if (!options.hardSteps || start.isFixed) return;
    if (game.layout) {
      const seed = this.#nextSeed ??= this.#drawSeed();
      return host.prepare(PLAY_JOBS.dealPuzzle, [{ ...options, seed }]);
    }
    host.work(
      PLAY_JOBS.dealPuzzle,
      [{ ...options, seed: start.seed }],
      (puzzle) => {
        if (this.activity.save !== save) return;
        save.attempt = new Attempt({ ...start, ...puzzle }, host.now);
        this.activity = new Play(host, save, this.activity.notice);
        this.#startActivity();
      },
      () => this.activity.tell(say.notMade),
    );
  }
}
