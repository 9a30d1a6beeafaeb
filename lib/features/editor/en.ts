import { catalogue } from "../../base/message.ts";
import { capitalised, counted } from "../../base/wording.ts";
import { percent } from "../../coach/percent.ts";
import type { FieldRange } from "../../controller/parts/board_fields.ts";
import type { Edge } from "../../engine/partial_position.ts";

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
      ? "One cell may be misread: set it to what the picture shows."
      : `${cells} cells may be misread: set each to what the picture shows.`,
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
  totalProvesNothing: "The total proves nothing while an edge is cut.",
  board: "Board",
  minesInAll: "Mines in all",
  minesLeft: "Mines left",
  apply: "Apply",
  outOfRange: ({ least, most }: FieldRange): string =>
    `Use a whole number from ${least} to ${most}.`,
  cannotUse: (label: string): string => `Cannot use "${label}".`,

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
  cutHelp: "the board goes on past that edge, or ends there",
  useTotalHelp: "use the usual total for this size",
  sizeHelp: "the mine total and the size",
  shareHelp: "copy or share the position",
});
