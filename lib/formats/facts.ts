import { measure } from "../engine/difficulty.ts";
import { Game } from "../engine/game.ts";
import type { BoardSpec } from "../engine/grid.ts";
import { type Clicks, countClicks } from "../engine/recording.ts";
import { boardRows } from "./board_text.ts";
import type { Source } from "./contents.ts";

/** What there is to say of a source. A position alone has only its size. */
export type Facts =
  & BoardSpec
  & Readonly<{
    format: string;
    /** The layout as board text. */
    rows?: string[];
    bbbv?: number;
    openings?: number;
    islands?: number;
    /** This field and the rest are for replays only. */
    result?: "won" | "lost" | "unfinished";
    seconds?: number;
    solvedBbbv?: number;
    clicks?: Clicks;
  }>;

/** Measures a source's board, and plays its replay if it has one. */
export function factsOf(source: Source): Facts {
  const { format, recording, layout = recording?.layout } = source;
  const { width, height, mines } = layout ?? source.position!;
  const size = { format, width, height, mines };
  if (!layout) return size;
  const game = recording && new Game(layout, recording.rules);
  const played = game && recording.moves.filter((move) => {
    if (game.isOver) return false;
    game.play(move);
    return true;
  });
  const { solvedBbbv, ...measures } = measure(layout, game?.position);
  const board = { ...size, rows: boardRows(layout), ...measures };
  if (!played) return board;
  const { status } = game;
  return {
    ...board,
    result: status === "won" || status === "lost" ? status : "unfinished",
    seconds: Math.round(played.at(-1)?.ms ?? 0) / 1000,
    solvedBbbv,
    clicks: source.clicks ?? countClicks(played),
  };
}
