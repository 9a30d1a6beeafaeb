import { LEVELS } from "../../lib/engine/levels.ts";
import { encodeGameId } from "../../lib/formats/game_id.ts";
import { deal } from "../../lib/generator/deal.ts";
import { board } from "../support/boards.ts";

/** A small board that takes more than one click. Cell 0 opens the top two rows. */
export const ROWS = [".....", ".....", "..*.*", ".....", "..*.."];
export const MINES = [12, 14, 22];
export const SAFE = [...Array(25).keys()].filter((at) => !MINES.includes(at));

export const linkTo = (rows, start) =>
  `#${encodeGameId(board(...rows), start)}`;

/** An Expert board that opens in its last corner. */
const start = 479;
export const EXPERT = deal({
  ...LEVELS.expert,
  mode: "no-guess",
  firstClick: "opening",
  seed: "page",
  start,
});
export const EXPERT_LINK = `#${encodeGameId(EXPERT, start)}`;
