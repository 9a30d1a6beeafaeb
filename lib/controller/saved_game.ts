import { checkCell } from "../engine/grid.ts";
import type { Layout } from "../engine/layout.ts";
import { decodeGameId, encodeGameId } from "../formats/game_id.ts";
import { decodeMoves, encodeMoves } from "../formats/own_replay.ts";
import { Session, type SessionStart } from "./activities/play/session.ts";
import { checkBoard, includes, type Settings } from "./settings.ts";
import {
  checkShape,
  ensure,
  isCount,
  isFlag,
  isId,
  isObject,
  isText,
  optional,
  type Shape,
} from "../storage/shape.ts";

/** A game in storage. `layout` is a game ID. */
export type SavedGame =
  & Required<
    Omit<SessionStart, "board" | "layout" | "moves" | "daily" | "finishedAt">
  >
  & Pick<SessionStart, "daily" | "finishedAt">
  & Readonly<{
    board: unknown;
    layout?: string;
    moves: unknown;
    savedAt: number;
  }>;

const SHAPE: Shape<SavedGame> = {
  id: isId,
  board: isObject,
  seed: isText,
  layout: optional(isText),
  isFixed: isFlag,
  isKnown: isFlag,
  isAssisted: isFlag,
  isCounted: isFlag,
  daily: optional((day): day is string =>
    isText(day) && /^\d{4}-\d\d-\d\d$/.test(day)
  ),
  moves: (moves): moves is unknown => moves !== undefined,
  given: isCount,
  ms: isCount,
  cursor: isCount,
  finishedAt: optional(isCount),
  savedAt: isCount,
};

/** A large layout takes milliseconds to encode, and every move saves it. */
const encodedLayouts = new WeakMap<Layout, string>();

function encodeLayout(layout: Layout): string {
  const text = encodedLayouts.get(layout) ?? encodeGameId(layout);
  encodedLayouts.set(layout, text);
  return text;
}

export function saveGame(session: Session, savedAt: number): SavedGame {
  const { id, start, game, cursor, isAssisted, isCounted } = session;
  return {
    id,
    board: start.board,
    seed: start.seed,
    layout: game.layout && encodeLayout(game.layout),
    isFixed: start.isFixed ?? false,
    isKnown: start.isKnown ?? false,
    isAssisted,
    isCounted,
    daily: start.daily,
    moves: encodeMoves(session.moves),
    given: start.given ?? 0,
    ms: session.clock.ms,
    cursor,
    finishedAt: session.finishedAt,
    savedAt,
  };
}

export function checkSavedGame(value: unknown): SavedGame {
  return checkShape(value, SHAPE);
}

/** Replays a saved game's moves, which also checks that they fit its board. */
export function restoreGame(saved: SavedGame, now: () => number): Session {
  const board = checkBoard(saved.board);
  const layout = saved.layout ? decodeGameId(saved.layout).layout : undefined;
  const moves = decodeMoves(saved.moves, board);
  const cursor = checkCell(board, saved.cursor);
  const session = new Session({ ...saved, board, layout, moves, cursor }, now);
  const { width, height, mines } = session.game.position;
  const isSound = includes(board as Settings, { width, height, mines }) &&
    session.game.isOver === (saved.finishedAt !== undefined) &&
    saved.ms >= (moves.at(-1)?.ms ?? 0) &&
    (layout !== undefined || !saved.isFixed);
  ensure(isSound);
  return session;
}
