import { catalogue } from "../../base/message.ts";
import { capitalised, listed } from "../../base/wording.ts";
import type { FieldRange } from "../../controller/parts/board_fields.ts";
import type { Settings } from "../../controller/settings.ts";
import type { BoardSpec } from "../../engine/grid.ts";

export const say = catalogue("settings", {
  playGroup: "Play",
  learnGroup: "Learn",
  gamesGroup: "Your games",
  settingsGroup: "Settings",

  level: "Level",
  aboutLevel: ({ width, height, mines }: BoardSpec): string =>
    `${width}x${height}, ${mines} mines`,
  custom: "Custom",
  mines: "Mines",
  playCustom: "Play",
  outOfRange: ({ least, most }: FieldRange): string =>
    `Use a whole number from ${least} to ${most}`,
  cannotUseCustom: (
    field: keyof BoardSpec,
    { least, most }: FieldRange,
  ): string =>
    `Cannot use the custom board: for its ${field}, use a whole number from ${least} to ${most}`,
  mode: "Mode",
  random: "Random",
  aboutRandom: "Mines fall anywhere, so you may have to guess",
  noGuess: "No-guess",
  aboutNoGuess: "Logic alone clears every board",
  fair: "Fair",
  aboutFair: "A guess is safe whenever you had to make one",
  theme: "Theme",
  themeName: (theme: Settings["theme"]): string => capitalised(theme),

  logic: "No-guess logic",
  anyLogic: "Any",
  aboutAnyLogic: "Any board that logic can clear",
  basic: "Basic",
  aboutBasic: "One number at a time is enough",
  pairs: "Pairs",
  aboutPairs: "Some step needs two numbers together",
  deep: "Deep",
  aboutDeep: "Some step needs more numbers, or the mine count",
  firstClick: "First click",
  opening: "Opening",
  aboutOpening: "Always opens an area, if the mines leave room",
  safe: "Safe",
  aboutSafe: "Never a mine",
  anyClick: "Any",
  aboutAnyClick: "May be a mine",
  win: "To win",
  clear: "Clear",
  aboutClear: "Open every safe cell",
  flags: "Flags",
  aboutFlags: "Open every safe cell and flag every mine",
  on: "On",
  off: "Off",
  flood: "Flood",
  aboutFlood: "A zero opens its neighbours",
  aboutNoFlood: "You open a zero's neighbours yourself",
  questionMarks: "Question marks",
  aboutQuestionMarks: "Flagging a flag turns it into a question mark",
  zeros: "Zeros",
  blank: "Blank",
  shown: "Shown",

  changeKeys: "Change keys",
  figures: "Figures",
  aboutBbbv: "the fewest clicks that clear the board",
  aboutEfficiency: "3BV for each of your clicks",
  aboutZini: "about the fewest clicks with flags and chords",
  aboutWasted: "clicks that changed nothing",
  aboutProjectedTime: "the time for the whole board at your pace",
  survival: "Survival chance",
  aboutSurvival: "the chance of getting past the guesses that you survived",

  preset: "Preset",
  standard: "Standard",
  aboutStandard: "Arrows or h j k l move, Space opens and f flags",
  arrows: "Arrows",
  aboutArrows: "For the right hand alone: Enter opens, and / or Delete flags",
  vim: "Vim",
  aboutVim: "x flags, n and N go to unfinished numbers, and c deals a new game",
  wasd: "WASD",
  aboutWasd: "For the left hand alone: Space opens, and f flags",
  chooseAction: "Choose an action to add or remove a key.",
  onBoard: "On the board",
  keyList: (keys: string[]): string => listed(keys, "or") || "no key",
  dropChanges: "Drop my changes",
  changesDropped: "The keys are the preset's again.",

  keyFor: (action: string): string => `A key for ${action}`,
  pressKey: (own: string[]): string =>
    own.length === 0
      ? "Press the key to add. Esc cancels."
      : `Press a key to add it, or ${
        listed(own, "or")
      } to remove it. Esc cancels.`,
  takenOnBoard: (key: string, action: string): string =>
    `${key} is already a key for ${action} on the board.`,
  keysLeft: (keys: string[]): string =>
    `If you take it, that action has ${listed(keys) || "no key"} left.`,
  useFor: (action: string): string => `Use it for ${action}`,
  keyAdded: (key: string, action: string): string =>
    `${key} is now a key for ${action}.`,
  keyRemoved: (key: string, action: string): string =>
    `${key} is no longer a key for ${action}.`,
  keyReserved: (key: string): string =>
    `Cannot use ${key}: it has a job of its own`,
  menuNeedsKey: "Cannot leave the menu with no key: give it another one first",
});

/** The actions of the board's keys. */
export const BOARD_ACTIONS = catalogue("settings/action", {
  "left": "Left",
  "down": "Down",
  "up": "Up",
  "right": "Right",
  "open": "Open",
  "flag": "Flag",
  "far-left": "Far left",
  "far-down": "Far down",
  "far-up": "Far up",
  "far-right": "Far right",
  "row-start": "Row start",
  "row-end": "Row end",
  "top": "Top",
  "bottom": "Bottom",
  "chord": "Chord",
  "next-number": "Next number",
  "previous-number": "Previous number",
  "pause": "Pause",
  "undo": "Undo",
  "hint": "Hint",
  "next-highlight": "Next highlight",
  "odds": "Odds",
  "explain": "Explain",
  "reread": "Previous page",
  "retry": "Retry",
  "review": "Review",
  "new": "New game",
  "restart": "Same board",
  "read-around": "Read around",
  "read-row": "Read row",
  "daily": "Daily",
  "games": "Unfinished games",
  "calendar": "Calendar",
  "share": "Share",
  "course": "Course",
  "train": "Drills",
  "lesson": "Lesson",
  "menu": "Menu",
  "stats": "Statistics",
  "help": "Help",
  "back": "Back",
  "quit": "Quit",
});
