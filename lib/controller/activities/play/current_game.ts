import type { TimedMove } from "../../../engine/recording.ts";
import type { Source } from "../../../formats/source.ts";
import type { Host } from "../activity.ts";
import { knownBoard } from "./known_board.ts";
import { Play } from "./play.ts";
import { Session, type SessionStart } from "./session.ts";
import { checkBoard, nthSeed } from "../../settings.ts";
import { dayOf } from "../../../base/wording.ts";

const RESUMED = "Welcome back. The clock goes on from your next input.";
const REPLACED = "Undo brings back the game that you left.";

/** Decides which game is being played: a new, resumed, repeated or given one. */
export class Table {
  play: Play;
  #host: Host;
  #seed?: string;
  #dealt = 0;
  /** An unfinished game that a new one replaced, perhaps by a slip. */
  #abandoned?: Session;

  /** With a `seed`, every board of the run can be known in advance. */
  constructor(host: Host, resumed?: Session, seed?: string) {
    this.#host = host;
    this.#seed = seed;
    this.play = resumed
      ? new Play(host, resumed, RESUMED)
      : new Play(host, this.#session(this.#fresh()));
  }

  newGame(): void {
    this.#replace(this.#fresh());
  }

  restart(): void {
    const { start, game, firstCell, moves } = this.play.session;
    if (game.status === "ready" && !start.isFixed) return this.newGame();
    // A no-guess board keeps its promise only from its first cell.
    const given: readonly TimedMove[] =
      !start.given && start.board.mode === "no-guess"
        ? [{ kind: "open", cell: firstCell!, ms: 0 }]
        : moves.slice(0, start.given ?? 0);
    this.#replace({
      board: start.board,
      seed: start.seed,
      daily: start.daily,
      layout: game.layout,
      isFixed: true,
      isKnown: true,
      isAssisted: start.given ? start.isAssisted : false,
      moves: given,
      given: given.length,
      ms: given.at(-1)?.ms,
      cursor: firstCell,
    });
  }

  /** Brings back the game that was just replaced, if this one is untouched. */
  takeBack(): boolean {
    const session = this.#abandoned;
    if (!session || this.play.session.isTouched) return false;
    this.#host.keeper.discard(this.play.session.id);
    this.#seat(session, RESUMED);
    return true;
  }

  /** Starts a game on a known layout. The one in progress stays stored. */
  playKnown(start: Omit<SessionStart, "id" | "seed">): void {
    this.#seat(this.#session({ ...start, seed: this.#host.newSeed() }));
  }

  /** Plays today's board, or goes on with it. */
  playDaily(): void {
    const { date, keeper, settings, work } = this.#host;
    const daily = dayOf(date());
    const begun = keeper.resume((saved) => saved.daily === daily);
    if (begun) return this.#seat(begun, RESUMED);
    work("dailyBoard", [daily], (board) => {
      const source: Source = { format: "daily", ...board };
      const known = knownBoard(source, settings());
      const mode = "no-guess";
      this.playKnown({ ...known, board: { ...known.board, mode }, daily });
    });
  }

  #fresh(): Omit<SessionStart, "id"> {
    const isKnown = this.#seed !== undefined;
    const seed = this.#seed === undefined
      ? this.#host.newSeed()
      : nthSeed(this.#seed, this.#dealt++);
    return { board: checkBoard(this.#host.settings()), seed, isKnown };
  }

  #session(start: Omit<SessionStart, "id">): Session {
    return new Session({ ...start, id: this.#host.newSeed() }, this.#host.now);
  }

  #replace(start: Omit<SessionStart, "id">): void {
    const { session } = this.play;
    const { isWorthKeeping, isTouched } = session;
    const abandoned = isTouched
      ? isWorthKeeping ? session : undefined
      : this.#abandoned;
    this.#seat(this.#session(start), abandoned && REPLACED);
    if (isWorthKeeping) this.#host.keeper.discard(session.id);
    this.#abandoned = abandoned;
  }

  #seat(session: Session, greeting?: string): void {
    this.play.attend(false);
    this.#abandoned = undefined;
    this.play = new Play(this.#host, session, greeting);
    this.play.save();
  }
}
