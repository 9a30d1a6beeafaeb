import { catalogue, type Message } from "../../base/message.ts";
import { capitalised, clockText, counted } from "../../base/wording.ts";
import { percent } from "../../coach/percent.ts";
import type { FieldRange } from "../../controller/parts/board_fields.ts";
import type { Edge } from "../../engine/partial_position.ts";
import type { PictureFacts } from "./picture.ts";

export const say = catalogue("editor", {
  position: "Position",
  covered: "Covered",
  flag: "Flag",
  useTotal: (mines: number): string => `Use ${counted(mines, "mine")}`,
  openScreenshot: "Open a screenshot",
  cut: (edge: Edge): string => `${capitalised(edge)} cut`,
  howToEdit: "Pick a cell, then give it a number, a flag or a cover.",
  howToPaste: "Or paste a screenshot or text.",
  howToGoBack: "Undo brings back your last position.",
  pastCutEdge: "Cannot set a cell past a cut edge: make the board larger first",
  misread: (cells: number): string =>
    cells === 1
      ? "One cell may be misread, and proves nothing until you confirm or correct it."
      : `${cells} cells may be misread, and prove nothing until you confirm or correct them.`,
  unread:
    "No cell could be read for sure. Frame the board, and check its number of columns.",
  confirm: "This cell is right",
  nextDoubt: "Check a cell",
  confirmAll: "All are right",
  isWhole: "Is this the whole board?",
  ifWhole: "If it is, more can be proved.",
  asWhole: "The result rests on its edges being walls.",
  yes: "Yes, all of it",
  no: "No, a part",
  hasUsualTotal: (mines: number): string =>
    `Does it have ${
      counted(mines, "mine")
    }, as is usual for its size? If so, more can be proved.`,
  howManyLeft: "How many mines are left?",
  lostGame: "The picture shows a game that is already lost.",
  otherBoard: "The picture shows another board too, and only one was read.",
  cutOdds: (density: number): string =>
    `The board is cut off, so the odds assume that ${
      percent(density)
    } of cells are mines.`,
  noTotalOdds: (density: number): string =>
    `The total is unknown, so the odds assume that ${
      percent(density)
    } of cells are mines.`,

  impossible: "Impossible!",
  wrongTotal: (mines: number): string =>
    `The numbers and covered cells don't fit a total of ${
      counted(mines, "mine")
    }.`,
  wrongClue: "The highlighted number has too few covered neighbours.",
  wrongPair: "The two highlighted numbers can't both be right.",
  wrongClues: "The highlighted numbers can't all be right.",

  minesAndSize: "Mines and size",
  askTotal:
    "Give the total, or the mines left that the counter shows. Leave both empty if you don't know.",
  askTotalInDoubt:
    "Give the total, if you know it. To go by the counter, check the doubtful cells first, as they may be flags.",
  totalProvesNothing: "The total proves nothing while an edge is cut.",
  board: "Board",
  minesInAll: "Mines in all",
  minesLeft: "Mines left",
  apply: "Apply",
  outOfRange: ({ least, most }: FieldRange): string =>
    `Use a whole number from ${least} to ${most}.`,
  grow: (edge: Edge): string =>
    ({
      top: "Add a row above",
      right: "Add a column on the right",
      bottom: "Add a row below",
      left: "Add a column on the left",
    })[edge],

  frameBoard: "Frame the board",
  noBoardFound: "No board was found in this picture.",
  dragFrame:
    "Drag a frame round the cells, and say how many columns they make.",
  typeFrame: (width: number, height: number): string =>
    `Say how many columns the board has, and where its sides lie in the picture's ${width}x${height} pixels.`,
  frameField: (name: string): string => capitalised(name),
  rowsOptional: "Rows are needed only if the cells are not square.",
  readFrame: "Read the board",

  earlier: "Earlier positions",
  sized: (width: number, height: number, isFromPicture: boolean): string =>
    `${width}x${height}${isFromPicture ? ", from a picture" : ""}`,
  openCells: (cells: number): string => counted(cells, "open cell"),
  leftAt: (date: number): string => `left ${clockText(date)}`,
  aboutKept: (most: number): string => `The last ${most} positions are kept.`,
  discard: "Discard",
  discarded: "Discarded",
  keep: "Keep",
  pictureNotKept:
    "Cannot keep the picture, so a reload would bring back only its position",

  keysHeading: "In the editor",
  keyTaken: (key: string, action: string): string =>
    `${key} is already a key for ${action} in the editor.`,
  writeAction: (digit: string): string => `Write ${digit}`,
  coverAction: "Cover",
  cutAction: (edge: Edge): string => `Cut ${edge}`,
  useTotalAction: "Use total",
  sizeAction: "Size",
  shareAction: "Share position",
  writeHelp: "give the cell this number",
  coverHelp: "cover the cell",
  flagHelp: "flag the cell, or take its flag off",
  confirmHelp: "a doubtful cell is right as it was read",
  answerHelp: "this is the whole board, or only a part",
  cutHelp: "the board goes on past that edge, or ends there",
  useTotalHelp: "use the usual total for this size",
  sizeHelp: "the mine total and the size",
  shareHelp: "copy or share the position",
});

/** Says what a picture shows besides a game to go on with. */
export function pictureMessages(picture?: PictureFacts): Message[] {
  return [
    ...picture?.isLost ? [say.lostGame] : [],
    ...picture?.hasOtherBoard ? [say.otherBoard] : [],
  ];
}
