import { RangeRefusal } from "../../base/refusal.ts";
import type { Games, GivenGame, Host } from "../../controller/host.ts";
import type { ControllerOptions } from "../../controller/options.ts";
import type { PlayerSettings, Settings } from "../../controller/settings.ts";
import type { BoardSpec } from "../../engine/grid.ts";
import {
  type BoardSettings,
  checkBoard,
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
import {
  asCounted,
  findBegun,
  idFor,
  rewound,
  sameBoardAgain,
} from "./given_games.ts";
import { type Notice, NOTICES } from "./notices.ts";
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
];

/** Decides which game is being played: a new, resumed, repeated or given one. */
export class CurrentGame implements Games {
  play: Play;
  #host: Host;
  #settings: PlayerSettings;
  #memory: WindowMemory;
  /** With a seed, every board of the run can be known in advance. */
  #seed?: string;
  #dealt = 0;
  /** They wait for the panels to close, so that trying options costs no game. */
  #choices?: Choices;
  /** Brings back the game that a new one replaced, perhaps by a slip. */
  #takeBack?: () => void;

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
    this.play = resumed
      ? new Play(host, resumed, NOTICES.resumed)
      : new Play(host, this.#begin(this.#fresh()));
  }

  get id(): string {
    return this.play.attempt.id;
  }

  get agreedSettings(): Partial<Settings> {
    const { current } = this.#settings;
    const { board, isFixed } = this.play.attempt.start;
    const agreed = PICKED.filter((name) =>
      this.#choices?.names.includes(name) ||
      !isFixed && board[name] === current[name]
    );
    return Object.fromEntries(agreed.map((name) => [name, current[name]]));
  }

  /** Does the first work, once the controller can take it. */
  start(): void {
    this.play.start();

    const { game, start: { board } } = this.play.attempt;
    if (game.layout || isSurelyDealable(board)) return;
    this.#host.work("checkDealable", [board], () => {});
  }

  newGame(): void {
    this.#choices = undefined;
    this.#replace(this.#fresh());
  }

  newGameAt({ width, height, mines }: BoardSpec): void {
    this.#settings.choose({ width, height, mines });
    this.#switchTo(this.#begin(this.#fresh()));
  }

  restart(): void {
    const { attempt } = this.play;
    if (attempt.game.status === "ready" && !attempt.start.isFixed) {
      this.newGame();
    } else if (isFirstAttempt(attempt)) this.#rewindDaily();
    else this.#replace(sameBoardAgain(attempt));
  }

  takeBack(): boolean {
    if (!this.#takeBack || this.play.attempt.isTouched) return false;
    this.play.setVisible(false);
    this.#takeBack();
    return true;
  }

  forgetReplaced(): void {
    if (this.#takeBack) this.play.tell(undefined);
    this.#takeBack = undefined;
  }

  playGiven(start: GivenGame): void {
    const { data: { games }, newSeed } = this.#host;
    const given = asCounted(
      start,
      this.#host.data.documents,
      this.#host.date(),
    );
    const begun = findBegun(games, given);
    const save = begun && this.#restore(begun);
    if (save) return this.#switchTo(save, NOTICES.resumed);
    // Windows that open the same board share its id, and so one game.
    const shared = idFor(given);
    const id = games.hasChanged(shared, undefined) ? newSeed() : shared;
    this.#switchTo(this.#begin({ ...given, seed: newSeed() }, id));
  }

  resume(id: string): void {
    const revision = this.#host.data.games.get(id);
    const save = revision && this.#restore(revision);
    if (!save) throw new RangeRefusal("Cannot go on with that game here");
    this.#switchTo(save, NOTICES.resumed);
  }

  /** Changes settings. `applyChoices` then starts a game if they call for one. */
  choose(change: Partial<Settings>): void {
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
    const { board, isFixed } = this.play.attempt.start;
    const shown = isFixed ? before : board;
    const had = effectiveBoard(shown);
    const wanted = effectiveBoard(this.#settings.current);
    const leavesGiven = isFixed && isInPanel &&
      names.some((name) => PICKED.includes(name));
    if (!leavesGiven && names.every((name) => had[name] === wanted[name])) {
      return;
    }
    const undone = Object.fromEntries(names.map((name) => [name, shown[name]]));
    this.#replace(this.#fresh(), undone);
  }

  /** Takes on what other windows did, and says whether the board changed. */
  catchUp(): boolean {
    const { save, attempt: { isAssisted } } = this.play;
    const change = save.catchUp();
    const wasHelped = save.attempt.isAssisted && !isAssisted;
    const notice = this.#host.data.games.restored.delete(this.id)
      ? NOTICES.restored
      : change === "moved"
      ? wasHelped ? NOTICES.movedWithHelp : NOTICES.moved
      : NOTICES.helped;
    if (change === "moved") this.#activate(save, notice);
    else if (change !== "nothing") {
      this.#activate(this.#begin(this.#fresh()), NOTICES[change]);
    } else if (wasHelped) this.play.tell(notice);
    this.#memory.remember(this.play.attempt);
    return change !== "nothing";
  }

  close(): void {
    this.play.setVisible(false);
    this.play.save.close();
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
    const seed = this.#seed === undefined
      ? this.#host.newSeed()
      : nthSeed(this.#seed, this.#dealt++);
    return { board: checkBoard(this.#settings.current), seed, isKnown };
  }

  #begin(start: Start, id = this.#host.newSeed()): Save {
    return new Save(this.#host, new Attempt({ ...start, id }, this.#host.now));
  }

  /** Starts a game in place of this one, which undo brings back with `settings`. */
  #replace(start: Start, settings: Partial<Settings> = {}): void {
    // Nobody means to replace a game that is out of sight.
    const isHidden = this.#host.activity() !== this.play;
    this.#host.showActivity();
    const { save, attempt } = this.play;
    this.play.setVisible(false);
    const isSetAside = !isHidden && save.setAside();
    const isKept = !isSetAside && save.leave();
    const goBack = attempt.isTouched
      ? attempt.isWorthKeeping && (() => this.#switchBackTo(save))
      : this.#takeBack;
    const notice = isKept || isSetAside && isFirstAttempt(attempt)
      ? NOTICES.kept
      : goBack && NOTICES.setAside;
    this.#activate(this.#begin(start), notice || undefined);
    if (!goBack) return;
    this.#takeBack = () => {
      if (Object.keys(settings).length > 0) this.#settings.choose(settings);
      goBack();
    };
  }

  #switchBackTo(save: Save): void {
    this.play.save.leave();
    this.#activate(save, NOTICES.resumed);
  }

  /** A day has one first attempt, so it starts again in its own save. */
  #rewindDaily(): void {
    this.#host.showActivity();
    const { save, attempt } = this.play;
    if (!attempt.isTouched) return;
    this.play.setVisible(false);
    const { start, moves, clock: { ms }, isAssisted } = attempt;
    const copy = this.#begin({
      ...start,
      moves,
      ms,
      isAssisted,
      isPractice: true,
    });
    const show = (shown: Attempt, notice: Notice): void => {
      save.attempt = shown;
      save.move();
      this.#activate(save, notice);
    };
    copy.setAside();
    show(rewound(attempt, this.#host.now), NOTICES.setAside);
    const { revision } = save;
    this.#takeBack = () => {
      // After a hint or a move, in any window, the restart was no slip.
      if (save.revision !== revision) return this.#switchBackTo(copy);
      copy.discard();
      attempt.clock.ms = save.attempt.clock.ms;
      show(attempt, NOTICES.resumed);
    };
  }

  /** Plays another game, and keeps this one. */
  #switchTo(save: Save, notice?: Notice): void {
    this.#choices = undefined;
    this.#host.showActivity();
    const { attempt } = this.play;
    if (save.attempt.id === attempt.id && !attempt.game.isOver) return;
    this.play.setVisible(false);
    const isKept = this.play.save.leave() ||
      this.#takeBack && !attempt.isTouched;
    this.#activate(save, isKept ? NOTICES.kept : notice);
  }

  #activate(save: Save, notice?: Notice): void {
    this.#takeBack = undefined;
    this.play = new Play(this.#host, save, notice);
    this.play.start();
  }
}
