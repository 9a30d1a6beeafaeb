import type { Draft } from "../../base/message.ts";
import type { Note } from "../../coach/note.ts";
import type { Game } from "../../engine/game.ts";
import type { Cell, Size } from "../../engine/grid.ts";
import {
  FLAGGED,
  isOpen,
  type Position,
  QUESTIONED,
} from "../../engine/position.ts";
import type { BoardView, CellView, Highlight, Tile } from "../cell_view.ts";
import type { Odds } from "./odds.ts";

/** What the coach and the player's pencil add to a board. */
export type Overlay = Readonly<{
  note?: Draft<Note>;
  odds?: Odds;
  pencil?: ReadonlyMap<Cell, CellView["pencil"]>;
}>;

function shownTile(shown: number): Tile {
  if (isOpen(shown)) return shown;
  if (shown === FLAGGED) return "flag";
  return shown === QUESTIONED ? "question" : "covered";
}

function finalTile(game: Game, cell: Cell): Tile {
  const shown = game.position.cells[cell];
  if (isOpen(shown)) return shown;
  if (game.status === "won") return "flag";
  const isMine = game.layout?.mined[cell];
  if (shown === FLAGGED) return isMine ? "flag" : "wrong-flag";
  if (!isMine) return game.clueAt(cell);
  return game.exploded.includes(cell) ? "exploded" : "mine";
}

function highlightsOf(note?: Draft<Note>): Map<Cell, Highlight> {
  const highlights = new Map<Cell, Highlight>();
  for (const cell of note?.clues ?? []) highlights.set(cell, "clue");
  for (const cell of note?.marked ?? []) highlights.set(cell, "marked");
  for (const cell of note?.mines ?? []) highlights.set(cell, "mine");
  for (const cell of note?.safe ?? []) highlights.set(cell, "safe");
  return highlights;
}

export function positionView(
  { width, height, cells }: Position,
  { note, odds, pencil }: Overlay,
  tileAt = (cell: Cell): Tile => shownTile(cells[cell]),
): BoardView {
  const highlights = highlightsOf(note);
  const at = (cell: Cell): CellView => {
    const tile = tileAt(cell);
    const isCovered = !isOpen(cells[cell]);
    return {
      tile,
      isRevealed: isCovered && (tile === "mine" || typeof tile === "number"),
      highlight: highlights.get(cell),
      odds: isCovered ? odds?.percents[cell] : undefined,
      pencil: tile === "covered" ? pencil?.get(cell) : undefined,
    };
  };
  const focus = [...highlights.keys()].at(-1);
  return { width, height, at, focus, usualOdds: odds?.usual };
}

/** The layout shows only once the game is over. */
export function gameView(game: Game, overlay: Overlay): BoardView {
  if (!game.isOver) return positionView(game.position, overlay);
  const { note } = overlay;
  return positionView(game.position, { note }, (cell) => finalTile(game, cell));
}

export function hiddenView({ width, height }: Size): BoardView {
  return { width, height, at: () => ({ tile: "covered", isRevealed: false }) };
}
