import {
  capitalised,
  counted,
  type Figure,
  listed,
} from "../../base/wording.ts";
import type { Tile } from "../../controller/cell_view.ts";
import { describeHighlights } from "../../controller/descriptions.ts";
import { cellsWhere } from "../../controller/shown_cells.ts";
import type { Button, View } from "../../controller/view.ts";
import { areaOf } from "../../engine/grid.ts";
import { describeChanges, oddsLines } from "./board_lines.ts";
import { BY_NAME, cellName, cellRange } from "./cell_names.ts";

/** What has been said of a scene, so that only news is said next time. */
export type Told = Readonly<{
  title: string;
  range: string;
  tiles: readonly Tile[];
  effect?: string;
  /** Each is said again whole if any of it changes. */
  passages: readonly string[];
  offers: readonly string[];
}>;

/** Returns what the player types for a button: "Faster (2x)" is "faster". */
export function wordsFor({ label }: Pick<Button, "label">): string {
  return label.replace(/ \(.*\)$/, "").toLowerCase();
}

export function figuresText(figures: readonly Figure[] = []): string {
  const text = figures.map((figure) => figure.join(" ")).join(", ");
  return text && `${text}.`;
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** Says what the board is and how it stands. */
export function statusLine(view: View): string {
  const { title, board, minesLeft, seconds } = view;
  const facts = [
    `cells ${cellRange(board)}`,
    view.isTotalUnknown
      ? "mine total unknown"
      : `${counted(minesLeft, "mine")} left`,
    ...seconds ? [counted(seconds, "second")] : [],
  ];
  return `${title}. ${capitalised(facts.join(", "))}.`;
}

export function toldOf(view: View): Told {
  const { title, board, effect, headline, message, gauge } = view;
  return {
    title,
    range: cellRange(board),
    tiles: Array.from({ length: areaOf(board) }, (_, at) => board.at(at).tile),
    effect,
    passages: [
      sentences(headline, message, describeHighlights(board, BY_NAME)),
      oddsLines(board).join("\n"),
      figuresText(view.figures),
      gauge ? `${capitalised(gauge.text)}.` : "",
    ],
    offers: view.buttons.map(wordsFor),
  };
}

/**
 * Returns what is new since `last` was told, or everything. After a move, its
 * effect is news even if it reads as the last one did.
 */
export function sceneLines(
  view: View,
  now: Told,
  last: Told | undefined,
  isMove: boolean,
): string[] {
  const { board, cursor, effect, status } = view;
  const isSameBoard = last?.range === now.range;
  const hasEffect = effect && isSameBoard && (isMove || effect !== last.effect);
  const changed = isSameBoard
    ? cellsWhere(board, (cell) => now.tiles[cell] !== last.tiles[cell])
    : [];
  const isFollowed = hasEffect || view.timeline && now.title === last?.title;
  const isAnother = !isSameBoard || changed.length > 0 && !isFollowed;
  const named = changed.filter((cell) => !(isMove && cell === cursor));
  const hasNewOffer = now.offers.some((it) => !last?.offers.includes(it));
  return [
    isAnother && !view.isPaused || now.title !== last?.title && !hasEffect
      ? statusLine(view)
      : "",
    sentences(
      isMove && hasEffect ? `${cellName(board, cursor)}:` : "",
      hasEffect ? effect : "",
      isFollowed && status === "playing" ? describeChanges(board, named) : "",
    ),
    ...now.passages.filter((text, at) => text !== last?.passages[at]),
    hasNewOffer ? `You can type ${listed(now.offers, "or")}.` : "",
  ].filter(Boolean);
}
