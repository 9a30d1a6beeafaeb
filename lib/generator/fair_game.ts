import { Game, type Rules } from "../engine/game.ts";
import { checkCell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { type LuckRules, redraw } from "./fair.ts";
import { checkSeed } from "./seeds.ts";

/**
 * A game in which a forced guess never kills: the mines are drawn again, in
 * agreement with all that is shown. A needless guess kills as usual.
 *
 * @example Survive a 50/50
 * ```ts
 * import { FairGame, parseBoard } from "@minesweeper/deno";
 * import { assertEquals } from "@std/assert";
 *
 * const game = new FairGame(parseBoard("*.\n..\n..\n.."), "any seed");
 * game.play({ kind: "open", cell: 7 });
 * game.play({ kind: "open", cell: 0 });
 *
 * assertEquals(game.status, "won");
 * ```
 */
export class FairGame extends Game {
  #seed: string;

  /** `seed` decides where the mines go when they are drawn again. */
  constructor(layout: Layout, seed: string, rules?: Partial<Rules>) {
    super(layout, rules);
    this.#seed = checkSeed(seed);
  }

  /** Makes a move and says whether it changed anything. */
  override play(move: Move): boolean {
    redrawBefore(move, this, this.#seed, { fair: true });
    return super.play(move);
  }
}

/**
 * A game in which a guess that was not forced always kills: the mines are drawn
 * again, in agreement with all that is shown, so that its cell is one of them.
 * With `fair`, a forced guess never kills either, as in {@linkcode FairGame}.
 */
export class StrictGame extends Game {
  #seed: string;
  #fair?: boolean;
  /** Where the mines were before the latest move. */
  #before?: Layout;

  /** `seed` decides where the mines go when they are drawn again. */
  constructor(
    layout: Layout,
    seed: string,
    rules?: Partial<Rules> & Readonly<{ fair?: boolean }>,
  ) {
    super(layout, rules);
    this.#seed = checkSeed(seed);
    this.#fair = rules?.fair;
  }

  /** Makes a move and says whether it changed anything. */
  override play(move: Move): boolean {
    if (!this.isOver) this.#before = this.layout;
    redrawBefore(move, this, this.#seed, { fair: this.#fair, strict: true });
    return super.play(move);
  }

  /** Undoing a loss puts the mines back, so a no-guess board stays one. */
  override undo(): boolean {
    if (this.status === "lost") this.lay(this.#before!);
    return super.undo();
  }
}

/** Lays the mines again, if the rules call for that before `move` is made. */
export function redrawBefore(
  move: Move,
  game: Game,
  seed: string,
  rules: LuckRules,
): void {
  const { layout, position } = game;
  checkCell(position, move.cell);
  if (!layout || game.isOver) return;
  const targets = targetsOf(position, move);
  const redrawn = redraw(layout, position, targets, seed, rules);
  if (redrawn !== layout) game.lay(redrawn);
}
