import { catalogue, type Direction } from "../../base/message.ts";
import { counted, secondsText } from "../../base/wording.ts";
import type { Rival } from "../../storage/rival.ts";

export type Who = Pick<Rival, "kind" | "player">;

const RIVALS = {
  own: "your earlier run",
  replay: "the replay",
  link: "the shared time",
};

const named = ({ kind, player }: Who): string => player || RIVALS[kind];

const ninth = ({ across, down }: Direction): string =>
  [down, across].filter((it) => it !== "centre").join(" ") || "centre";

const paces = (ownMs: number, rivalMs: number): string =>
  `${secondsText(ownMs)} a move, against ${secondsText(rivalMs)}`;

export const say = catalogue("race", {
  nothingToRace: "Cannot race a board with no moves and no time",
  noBest: "You have no best time to race at this level yet. Win a game first",

  toBeat: (ms: number): string => `${secondsText(ms)} to beat`,
  against: (who: Who): string => `Against ${named(who)}`,
  even: "Neither is ahead",
  ahead: (amount: string): string => `Ahead by ${amount}`,
  behind: (amount: string): string => `Behind by ${amount}`,
  finishedWithHelp: "Finished with help",

  timeToBeat: "Time to beat",
  rival: "Rival",
  run: (ms: number, clicks: number): string =>
    `${secondsText(ms)}, ${counted(clicks, "click")}`,

  hadHelp: (who: Who): string =>
    `You had help, so this run does not count against ${named(who)}.`,
  clearedAlone: (who: Who): string =>
    `You cleared the board, unlike ${named(who)}.`,
  tied: (who: Who): string => `You tied with ${named(who)}.`,
  beat: (who: Who, ms: number): string =>
    `You beat ${named(who)} by ${secondsText(ms)}.`,
  slower: (who: Who, ms: number): string =>
    `You were ${secondsText(ms)} slower than ${named(who)}.`,

  lostByMoves: (moves: number): string =>
    `Most of that went on ${counted(moves, "more move")}.`,
  lostByPace: (ownMs: number, rivalMs: number): string =>
    `Most of that went on pace: ${paces(ownMs, rivalMs)}.`,
  lostByPauses: "Most of that went on pauses.",
  lostAt: (ms: number, place: Direction): string =>
    `You lost ${secondsText(ms)} at the ${ninth(place)} of the board.`,
  gainedByMoves: (moves: number): string =>
    `You gained most by making ${counted(moves, "move")} fewer.`,
  gainedByPace: (ownMs: number, rivalMs: number): string =>
    `You gained most by pace: ${paces(ownMs, rivalMs)}.`,
  gainedByPauses: "You gained most by pausing less.",
  gainedAt: (ms: number, place: Direction): string =>
    `You saved ${secondsText(ms)} at the ${ninth(place)} of the board.`,
});
