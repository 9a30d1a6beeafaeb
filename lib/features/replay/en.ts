import { catalogue } from "../../base/message.ts";
import { hundredthsText, secondsText } from "../../base/wording.ts";

export const say = catalogue("replay", {
  replayTitle: (game: string): string => `Replay: ${game}`,
  reviewTitle: (game: string): string => `Review: ${game}`,
  playedBy: (level: string, player: string): string => `${level} by ${player}`,
  ziniTitle: (level: string): string => `ZiNi solution: ${level}`,
  aboutZini:
    "This way to clear the board takes few clicks, but needs to know where the mines are.",

  move: (number: number, ms: number): string =>
    `Move ${number}, after ${secondsText(ms)}:`,
  hesitantMove: (number: number, ms: number): string =>
    `Move ${number}, after hesitating ${secondsText(ms)}:`,
  hardStep: (number: number, ms: number): string =>
    `Hard step ${number}, after ${secondsText(ms)}:`,
  timeSoFar: (ms: number, totalMs: number): string =>
    `${hundredthsText(ms)}/${secondsText(totalMs)}`,
  pausedAfter: (made: number, moves: number): string =>
    `Paused after move ${made} of ${moves}.`,
  unfinished: "Unfinished.",
  won: "Won.",
  lost: "Lost.",

  previousMoment: "Previous moment",
  nextMoment: "Next moment",
  nextHardStep: "Next hard step",
  trail: "Trail",
  play: "Play",
  stepBack: "Step back",
  step: "Step",
  slower: "Slower",
  faster: (speed: number): string => `Faster (${speed}x)`,
  playFromHere: "Play from here",
  playBoard: "Play this board",
  race: "Race",
  zini: "ZiNi solution",

  keys: "In a replay",
  keyTaken: (key: string, action: string): string =>
    `${key} is already a key for ${action} in a replay.`,
  fasterAction: "Faster",
  pauseKey: "play or pause",
  stepKeys: "one move back or on",
  momentKeys: "previous or next key moment",
  hardStepKeys: "in a review, the next or previous hard step",
  trailKey: "on the page, show or hide the pointer's trail and clicks",
  skipKeys: "a tenth of the game back or on",
  endKeys: "the start or the end",
  slowerKey: "slower",
  fasterKey: "faster",
  raceKey: "race this game",
  ziniKey: "watch the ZiNi solution",
});
