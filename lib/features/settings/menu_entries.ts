import { capitalised } from "../../base/wording.ts";
import {
  entry,
  includes,
  type MenuEntry,
  type Settings,
  THEME_CHOICES,
} from "../../controller/settings.ts";
import { levelLabel, PRESETS } from "../../engine/levels.ts";

export const LEVEL_ENTRY: MenuEntry = {
  label: "Level",
  choices: Object.values(PRESETS).map((settings) => {
    const { width, height, mines } = settings;
    const help = `${width}x${height}, ${mines} mines`;
    return { label: levelLabel(settings), help, settings };
  }),
};

export const MODE_ENTRY: MenuEntry = entry("Mode", "mode", [
  ["random", "Random", "Mines fall anywhere, so you may have to guess"],
  ["no-guess", "No-guess", "Logic alone clears every board"],
  ["fair", "Fair", "A guess is safe whenever you had to make one"],
]);

export const THEME_ENTRY: MenuEntry = entry(
  "Theme",
  "theme",
  THEME_CHOICES.map((name) => [name, capitalised(name)]),
);

export const ADVANCED_ENTRIES: readonly MenuEntry[] = [
  entry("No-guess logic", "logic", [
    ["any", "Any", "Any board that logic can clear"],
    ["basic", "Basic", "One number at a time is enough"],
    ["pairs", "Pairs", "Some step needs two numbers together"],
    ["deep", "Deep", "Some step needs more numbers, or the mine count"],
  ]),
  entry("First click", "firstClick", [
    ["opening", "Opening", "Always opens an area, if the mines leave room"],
    ["safe", "Safe", "Never a mine"],
    ["any", "Any", "May be a mine"],
  ]),
  entry("To win", "win", [
    ["clear", "Clear", "Open every safe cell"],
    ["flags", "Flags", "Open every safe cell and flag every mine"],
  ]),
  entry("Flood", "flood", [
    [true, "On", "A zero opens its neighbours"],
    [false, "Off", "You open a zero's neighbours yourself"],
  ]),
  entry("Question marks", "questionMarks", [
    [false, "Off"],
    [true, "On", "Flagging a flag turns it into a question mark"],
  ]),
  entry("Zeros", "zeros", [[false, "Blank"], [true, "Shown"]]),
];

/** Returns the index of the choice in force, or -1 for a custom board. */
export function chosenIn(
  { choices }: MenuEntry,
  settings: Partial<Settings>,
): number {
  return choices.findIndex((choice) => includes(settings, choice.settings));
}
