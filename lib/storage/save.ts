import type { Attempt } from "./attempt.ts";
import { toText } from "./documents.ts";
import type { PlayerData } from "./player_data.ts";
import { SAVED_GAME, type SavedGame, saveGame } from "./saved_game.ts";
import type { Revision } from "./saved_games.ts";

/** Where and by whom games are saved. */
export type Saver = Readonly<{
  data: PlayerData;
  /** Names this window among all that share the store. */
  windowId: string;
  date: () => number;
  newSeed: () => string;
}>;

/** What another window has done to a game since this one last looked. */
export type Change = "none" | "touched" | "moved" | "ended";

/**
 * One window's attempt, and the revision of it that the window last saw. It
 * writes only over that revision, so it undoes nothing that another window did.
 */
export class Save {
  attempt: Attempt;
  #saver: Saver;
  #seen?: Revision;
  #hasSeenOthersMove = false;
  #isFinished: boolean;

  constructor(saver: Saver, attempt: Attempt, seen?: Revision) {
    this.#saver = saver;
    this.attempt = attempt;
    this.#seen = seen;
    this.#isFinished = attempt.finishedAt !== undefined;
  }

  static restore(saver: Saver, revision: Revision): Save | undefined {
    const attempt = saver.data.games.restore(revision);
    return attempt && new Save(saver, attempt, revision);
  }

  get isStored(): boolean {
    return this.#seen !== undefined;
  }

  /** Stores the clock, the cursor and the like. */
  update(): void {
    if (this.attempt.isWorthKeeping) this.#write(this.#seen?.saved.owner);
  }

  /** Stores a move or an undo, which makes this window the game's owner. */
  move(): void {
    const { attempt } = this;
    if (this.#isFinished) {
      // The finished game may still be on its way to the history under its id.
      attempt.id = this.#saver.newSeed();
      this.#seen = undefined;
      this.#isFinished = false;
    }
    if (attempt.isWorthKeeping) this.#write(this.#saver.windowId);
    else this.#remove();
  }

  /** Gives the game up to any window that opens it next. */
  release(): void {
    if (this.#isOwner && this.attempt.isWorthKeeping) this.#write(undefined);
  }

  /** Removes the game and returns true, unless it is another window's. */
  discard(): boolean {
    const isFree = !this.#seen?.saved.owner && !this.#hasSeenOthersMove;
    return (this.#isOwner || isFree) && this.#remove();
  }

  /** Counts the finished game, unless another window went on with it first. */
  finish(): void {
    const { attempt } = this;
    attempt.finishedAt = this.#saver.date();
    // A board that its given moves clear was never played.
    const isNew = attempt.isTouched && !attempt.isCounted;
    this.#isFinished = isNew ? this.#write(undefined) : this.#remove();
    if (isNew && this.#isFinished) {
      this.#saver.data.file(attempt, this.#seen?.text);
    }
    attempt.isCounted = true;
  }

  /** Takes on whatever another window has done to the game. */
  catchUp(): Change {
    const { games } = this.#saver.data;
    const { attempt: own } = this;
    const seen = this.#seen;
    if (this.#isFinished || !games.hasChanged(own.id, seen?.text)) {
      return "none";
    }
    const revision = games.get(own.id);
    const theirs = revision && games.restore(revision);
    if (!theirs) return "ended";
    this.#seen = revision;
    if (`${revision.saved.moves}` !== `${saveGame(own, 0).moves}`) {
      this.attempt = theirs;
      this.#hasSeenOthersMove = true;
      return "moved";
    }
    own.clock.ms = Math.max(own.clock.ms, theirs.clock.ms);
    own.isAssisted ||= theirs.isAssisted;
    own.isPaused = theirs.isPaused;
    return "touched";
  }

  get #isOwner(): boolean {
    return this.#seen?.saved.owner === this.#saver.windowId;
  }

  #write(owner: string | undefined): boolean {
    const saved = { ...saveGame(this.attempt, this.#saver.date()), owner };
    return this.#replace(saved);
  }

  #remove(): boolean {
    return this.#isFinished || !this.#seen || this.#replace(undefined);
  }

  /** Returns false if another window has changed the game. */
  #replace(saved: SavedGame | undefined): boolean {
    const { games } = this.#saver.data;
    const text = saved && toText(SAVED_GAME, saved);
    const outcome = games.replace(this.attempt.id, this.#seen?.text, text);
    if (typeof outcome === "string") return outcome !== "outdated";
    this.#seen = saved && outcome.text
      ? { saved, text: outcome.text }
      : undefined;
    return true;
  }
}
