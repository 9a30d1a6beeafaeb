import { Game, type Rules } from "../engine/game.ts";
import { checkCell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { type Move, targetsOf } from "../engine/moves.ts";
import { forgive } from "./fair.ts";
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
    const { layout, position } = this;
    checkCell(position, move.cell);
    if (layout && !this.isOver) {
      const targets = targetsOf(position, move);
      const forgiven = forgive(layout, position, targets, this.#seed);
      if (forgiven !== layout) this.lay(forgiven);
    }
    return super.play(move);
  }
}
