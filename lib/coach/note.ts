import type { Direction, Draft } from "../base/message.ts";
import { type Cell, type Point, pointOf } from "../engine/grid.ts";
import type { PartialPosition } from "../engine/partial_position.ts";
import { seenPointOf } from "../engine/widen.ts";

/**
 * Words for the player, and the cells to highlight while they show. A cell is
 * in at most one of the lists.
 */
export type Note = Readonly<{
  /** One or a few sentences, which name cells only by their highlight. */
  text: string;
  /** Open numbers to look at, which the text calls "highlighted". */
  clues?: readonly Cell[];
  /** Covered cells that the text calls "marked". */
  marked?: readonly Cell[];
  /** Covered cells shown as safe, with a tick. */
  safe?: readonly Cell[];
  /** Covered cells shown as mines. Under a supposition they may not be. */
  mines?: readonly Cell[];
}>;

/** A note that is not yet put into words. */
export type NoteDraft = Draft<Note>;

/** Cells that a sentence names. */
export type NamedCells = Readonly<{
  count: number;
  /** Where the first few are. Only text that has no board beside it has these. */
  points?: readonly Point[];
}>;

export type NamedClues =
  & NamedCells
  & Readonly<{
    /** What a single clue shows. */
    digit?: number;
    /** Tells it from another highlighted clue that shows the same. */
    side?: Direction;
  }>;

const MAX_POINTS = 8;

/** Names cells by their highlight or, for standalone text, by their points. */
export class CellNamer {
  readonly position: PartialPosition;
  #isStandalone: boolean;

  constructor(position: PartialPosition, { isStandalone = false } = {}) {
    this.position = position;
    this.#isStandalone = isStandalone;
  }

  cells(cells: readonly Cell[]): NamedCells {
    const count = cells.length;
    if (!this.#isStandalone) return { count };
    const points = cells.slice(0, MAX_POINTS)
      .map((cell) => seenPointOf(this.position, cell));
    return { count, points };
  }

  clues(cells: readonly Cell[]): NamedClues {
    if (cells.length !== 1) return this.cells(cells);
    return { ...this.cells(cells), digit: this.position.cells[cells[0]] };
  }

  /** Names one of two highlighted clues. */
  clueBeside(clue: Cell, other: Cell): NamedClues {
    const { position } = this;
    const named = this.clues([clue]);
    if (this.#isStandalone || named.digit !== position.cells[other]) {
      return named;
    }
    const side = sideOf(pointOf(position, clue), pointOf(position, other));
    return { ...named, side };
  }
}

function sideOf(here: Point, there: Point): Direction {
  return Math.abs(here.x - there.x) >= Math.abs(here.y - there.y)
    ? { across: here.x < there.x ? "left" : "right", down: "centre" }
    : { across: "centre", down: here.y < there.y ? "top" : "bottom" };
}
