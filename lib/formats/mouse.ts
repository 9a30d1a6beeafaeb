import { buttonOf } from "../engine/clicks.ts";
import { Game, STANDARD_RULES } from "../engine/game.ts";
import { type Cell, cellAt, isOnBoard } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { FLAGGED, isOpen } from "../engine/position.ts";
import { CELL_PIXELS, pathOf } from "../engine/pointer_path.ts";
import type { TimedMove } from "../engine/recording.ts";
import type { Conditions } from "./conditions.ts";
import { type Contents, contentsOf } from "./contents.ts";
import { refuse, refuseRule } from "./refusal.ts";

/**
 * Mouse events by their RAWVF names, in the order of their EVF and RMV codes,
 * which start at 1. `l`, `r` and `m` are the left, right and middle buttons,
 * then `c` is a press, `r` a release, and nothing either one. `mv` is a motion,
 * `pf` a flag set beforehand and `cc` a press that leaves two buttons held.
 */
// deno-fmt-ignore
export const CODED_ACTIONS = [
  "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m",
] as const;

/** `sc` is a left press with Shift, and `mt` toggles question marks. */
export type MouseAction = (typeof CODED_ACTIONS)[number] | "sc" | "mt";

/** An event, at so many pixels from the board's top left corner. */
export type ReplayMouseEvent = Readonly<
  { action: MouseAction; ms: number; x: number; y: number }
>;

/** What every replay format comes down to. */
export type MouseLog = Readonly<{
  layout: Layout;
  events: readonly ReplayMouseEvent[];
  player: string;
  date?: string;
  conditions?: Conditions;
  marks: boolean;
  /** The side of a cell, in the formats that give one. */
  cellPixels?: number;
  /** Whether a left click on an open cell chords. */
  superClick?: boolean;
  /** Whether a flood removes the flags in its way, and opens their cells. */
  floodClearsFlags?: boolean;
  /** A rule that the file shows, to be named if its clicks give another result. */
  otherRule?: string;
  /** The time at which the clock starts, if that is not at the first open. */
  startMs?: number;
  /** How the file says that the game ended. */
  result?: "won" | "lost" | "over";
}>;

/** Turns mouse events into moves. `what` names the replay in refusals. */
export function replayOf(what: string, log: MouseLog): Contents {
  const { layout, player, date, conditions, result, otherRule } = log;
  const mouse = new Mouse(log);
  const { game, moves, clicks, effectiveClicks } = mouse;
  const { events, cellPixels: side = CELL_PIXELS } = log;
  // The events from the first open to the one that ends the game.
  let [first, end] = [0, 0];
  while (end < events.length) {
    const event = events[end++];
    if (event.action === "mv") continue;
    if (mouse.startMs === undefined) first = end - 1;
    mouse.feed(event);
    if (game.isOver) break;
  }
  if (result === "over" ? !game.isOver : result && result !== game.status) {
    // Not every program with this rule is known by name.
    if (result === "won" && !log.floodClearsFlags) {
      return replayOf(what, { ...log, floodClearsFlags: true });
    }
    if (otherRule) refuseRule(what, otherRule);
    refuse(
      what,
      `the game is marked as ${result} but its clicks disagree; ` +
        "it is cut short, damaged or played by other rules",
    );
  }
  // Clicks alone, as of a game played by keys or by touch, make no path.
  const { startMs } = mouse;
  const inGame = startMs === undefined ? [] : events.slice(first, end);
  const path = inGame.some(({ action }) => action === "mv") &&
    pathOf(inGame, layout, { side, startMs });
  return {
    ...contentsOf({
      layout,
      rules: STANDARD_RULES,
      moves,
      ...path && { path },
    }),
    clicks,
    effectiveClicks,
    ...player && { player },
    ...date && { date },
    ...conditions && { conditions },
  };
}

/** The buttons' state, as the Windows game and its clones keep it. */
class Mouse {
  readonly game: Game;
  readonly moves: TimedMove[] = [];
  readonly clicks = { left: 0, right: 0, chord: 0 };
  readonly effectiveClicks = { ...this.clicks };
  /** When the clock started, once it has. */
  startMs?: number;
  #log: MouseLog;
  /** The same game with no flags, if they must not stop a flood. */
  #flagless?: Game;
  #marks: boolean;
  #held = { l: false, r: false, m: false };
  #shift = false;
  /** The held left button has made a chord, so its release opens nothing. */
  #spent = false;
  /** Where in `moves` a right press that changed nothing went. */
  #idle?: { at: number; count: number };
  #ms = 0;
  /** The cell under the pointer, if it is on the board. */
  #cell?: Cell;

  constructor(log: MouseLog) {
    this.#log = log;
    this.#marks = log.marks;
    this.game = new Game(log.layout);
    if (log.floodClearsFlags) this.#flagless = new Game(log.layout);
  }

  feed({ action, ms, x, y }: ReplayMouseEvent): void {
    const { layout, cellPixels = CELL_PIXELS, startMs = ms } = this.#log;
    const column = Math.floor(x / cellPixels);
    const row = Math.floor(y / cellPixels);
    this.#cell = isOnBoard(layout, column, row)
      ? cellAt(layout, column, row)
      : undefined;
    this.#ms = Math.max(this.#ms, ms - (this.startMs ?? ms));
    this.#act(action);
    if (this.game.status !== "ready") this.startMs ??= startMs;
  }

  #act(action: MouseAction): void {
    const held = this.#held;
    switch (action) {
      case "l":
      case "r":
      case "m":
        return this.#act(`${action}${held[action] ? "r" : "c"}`);
      case "lc":
      case "sc":
        held.l = true;
        this.#spent = false;
        this.#shift = action === "sc";
        return;
      case "lr":
        if (held.l) this.#releaseLeft();
        held.l = this.#shift = this.#spent = false;
        return;
      case "rc":
        if (!held.l) this.#pressRight();
        held.r = true;
        return;
      case "rr":
        if (held.l && held.r) {
          this.#chordWithBoth();
          this.#spent = true;
        }
        held.r = false;
        this.#idle = undefined;
        return;
      case "cc":
        held.l = held.r = true;
        return;
      case "mc":
        held.m = true;
        return;
      case "mr":
        held.m = false;
        return this.#click("chord");
      case "pf":
        if (this.#shown() !== FLAGGED) this.#mark();
        return;
      case "mt":
        this.#marks = !this.#marks;
    }
  }

  #releaseLeft(): void {
    if (this.#held.r || this.#shift) return this.#chordWithBoth();
    // As in Arbiter, a left release off the board is not a click.
    if (this.#spent || this.#cell === undefined) return;
    const chords = this.#log.superClick && isOpen(this.#shown());
    this.#click(chords ? "chord" : "open");
  }

  #pressRight(): void {
    const at = this.moves.length;
    const isIdle = isOpen(this.#shown());
    this.#mark();
    this.#idle = isIdle ? { at, count: this.moves.length - at } : undefined;
  }

  #chordWithBoth(): void {
    if (this.#idle) {
      // That right press was only the first half of this chord.
      this.clicks.right--;
      this.moves.splice(this.#idle.at, this.#idle.count);
      this.#idle = undefined;
    }
    this.#click("chord");
  }

  #mark(): void {
    this.#click(this.#marks ? "mark" : "flag");
  }

  /** Off the board there is nothing to mark, as on an open cell. */
  #shown(): number {
    return this.#cell === undefined ? 0 : this.game.position.cells[this.#cell];
  }

  #click(kind: Move["kind"]): void {
    const button = buttonOf(kind);
    this.clicks[button]++;
    if (this.#cell === undefined) return;
    const move = { kind, cell: this.#cell, ms: this.#ms };
    // Under our rules a flood stops at a flag, so those flags come off first.
    for (const cell of this.#flagsFloodedBy(move)) {
      this.#play({ ...move, kind: "flag", cell });
    }
    if (this.#play(move)) this.effectiveClicks[button]++;
  }

  #flagsFloodedBy(move: Move): Cell[] {
    const flagless = this.#flagless;
    if (!flagless) return [];
    const { position } = this.game;
    const targets = targetsOf(position, move);
    if (targets.some((cell) => this.#log.layout.mined[cell])) return [];
    const { score } = flagless;
    for (const cell of targets) flagless.play({ kind: "open", cell });
    return flagless.openedSince(score)
      .filter((cell) => position.cells[cell] === FLAGGED);
  }

  #play(move: TimedMove): boolean {
    this.moves.push(move);
    return this.game.play(move);
  }
}
