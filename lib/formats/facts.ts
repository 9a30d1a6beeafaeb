import { countClicks } from "../engine/clicks.ts";
import { difficultyOf } from "../engine/difficulty.ts";
import type { Size } from "../engine/grid.ts";
import type { Clicks } from "../engine/recording.ts";
import { boardRows } from "./board_text.ts";
import { positionIn, type Source } from "./contents.ts";

/** What there is to say of a source. A position alone has only its size. */
export type Facts =
  & Size
  & Readonly<{
    format: string;
    /** Null for a position with no total. */
    mines: number | null;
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
    /** The clicks that changed the board. */
    effectiveClicks?: Clicks;
  }>;

/** Measures a source's board, and plays its replay if it has one. */
export function factsOf(source: Source): Facts {
  const { format, recording, layout = recording?.layout } = source;
  const { width, height, mines } = layout ?? positionIn(source)!;
  const size = { format, width, height, mines };
  if (!layout) return size;
  const played = recording && countClicks(recording);
  const { solvedBbbv, ...measures } = difficultyOf(
    layout,
    played?.game.position,
  );
  const board = { ...size, rows: boardRows(layout), ...measures };
  if (!played) return board;
  const { status } = played.game;
  return {
    ...board,
    result: status === "won" || status === "lost" ? status : "unfinished",
    seconds: Math.round(played.ms) / 1000,
    solvedBbbv,
    clicks: source.clicks ?? played.clicks,
    effectiveClicks: source.effectiveClicks ?? played.effectiveClicks,
  };
}
