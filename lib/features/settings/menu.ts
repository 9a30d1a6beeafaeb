import type { Draft, Message } from "../../base/message.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { type MenuGroup, offerOf } from "../../controller/screens.ts";
import {
  entry,
  includes,
  type MenuEntry,
  type Settings,
  THEME_CHOICES,
} from "../../controller/settings.ts";
import type { Offer, SheetItem } from "../../controller/sheet.ts";
import { levelOf, PRESETS } from "../../engine/levels.ts";
import { CustomBoard } from "./custom_board.ts";
import { say } from "./en.ts";
import { SETTINGS, TITLES } from "./entry.ts";

const LEVEL_ENTRY: MenuEntry = {
  label: say.level,
  choices: Object.values(PRESETS).map((settings) => ({
    label: common.level(levelOf(settings)),
    help: say.aboutLevel(settings),
    settings,
  })),
};

const MODE_ENTRY = entry(say.mode, "mode", [
  ["random", say.random, say.aboutRandom],
  ["no-guess", say.noGuess, say.aboutNoGuess],
  ["fair", say.fair, say.aboutFair],
]);

const THEME_ENTRY = entry(
  say.theme,
  "theme",
  THEME_CHOICES.map((name) => [name, say.themeName(name)]),
);

const ADVANCED_ENTRIES: readonly MenuEntry[] = [
  entry(say.logic, "logic", [
    ["any", say.anyLogic, say.aboutAnyLogic],
    ["basic", say.basic, say.aboutBasic],
    ["pairs", say.pairs, say.aboutPairs],
    ["deep", say.deep, say.aboutDeep],
  ]),
  entry(say.firstClick, "firstClick", [
    ["opening", say.opening, say.aboutOpening],
    ["safe", say.safe, say.aboutSafe],
    ["any", say.anyClick, say.aboutAnyClick],
  ]),
  entry(say.win, "win", [
    ["clear", say.clear, say.aboutClear],
    ["flags", say.flags, say.aboutFlags],
  ]),
  entry(say.flood, "flood", [
    [true, say.on, say.aboutFlood],
    [false, say.off, say.aboutNoFlood],
  ]),
  entry(say.questionMarks, "questionMarks", [
    [false, say.off],
    [true, say.on, say.aboutQuestionMarks],
  ]),
  entry(say.zeros, "zeros", [[false, say.blank], [true, say.shown]]),
];

/** Returns the index of the choice in force, or -1 for a custom board. */
function chosenIn(
  { choices }: MenuEntry,
  settings: Partial<Settings>,
): number {
  return choices.findIndex((choice) => includes(settings, choice.settings));
}

const NEW_GAME: Draft<Offer> = {
  label: common.newGame,
  command: "new",
  isPrimary: true,
};
const GROUPS = [
  ["play", say.playGroup],
  ["learn", say.learnGroup],
  ["games", say.gamesGroup],
] as const;

/** Returns the screens that have a place in a group. */
function offersIn({ features }: Host, group: MenuGroup): Draft<Offer>[] {
  return features.flatMap((feature) =>
    Object.entries(feature.screens).flatMap(([name, { menu, action }]) => {
      if (menu?.[0] !== group) return [];
      const offer = offerOf(feature, name);
      return {
        order: menu[1],
        offer: { ...offer, command: action ?? offer.command },
      };
    })
  ).sort((a, b) => a.order - b.order).map(({ offer }) => offer);
}

function choiceItem(
  host: Host,
  entry: MenuEntry,
  chosen = chosenIn(entry, host.settings()),
): Draft<SheetItem> {
  return {
    kind: "choice",
    label: entry.label,
    chosen,
    options: entry.choices.map(({ label, help, settings }) => ({
      label,
      help,
      command: { type: "set", settings },
    })),
  };
}

/** Opens a panel that starts with the level and the mode. */
function openWithLevels(
  host: Host,
  name: string,
  title: Message,
  rest: () => Draft<SheetItem>[],
): void {
  const custom = new CustomBoard(host);
  const boardChoice = (entry: MenuEntry): Draft<SheetItem> =>
    choiceItem(host, entry, chosenIn(entry, host.games().agreedSettings));
  host.showPanel({
    name,
    title,
    items: () => [
      boardChoice(LEVEL_ENTRY),
      custom.item(),
      boardChoice(MODE_ENTRY),
      ...rest(),
    ],
    controls: custom.controls,
    close: () => custom.close(),
  });
}

export function openLevels(host: Host): void {
  openWithLevels(host, "levels", TITLES.levels, () => [
    { kind: "buttons", buttons: [NEW_GAME, offerOf(SETTINGS, "advanced")] },
  ]);
}

export function openMenu(host: Host): void {
  const { menuEntries = [] } = host.platform;
  openWithLevels(host, "menu", TITLES.menu, () => [
    ...GROUPS.flatMap(([group, text]): Draft<SheetItem>[] => [
      { kind: "heading", text },
      {
        kind: "buttons",
        buttons: [
          ...group === "play" ? [NEW_GAME] : [],
          ...offersIn(host, group),
        ],
      },
    ]),
    { kind: "heading", text: say.settingsGroup },
    ...[THEME_ENTRY, ...menuEntries].map((entry) => choiceItem(host, entry)),
    { kind: "buttons", buttons: offersIn(host, "settings") },
  ]);
}

export function openAdvanced(host: Host): void {
  host.showPanel({
    name: "advanced",
    title: TITLES.advanced,
    items: () => ADVANCED_ENTRIES.map((entry) => choiceItem(host, entry)),
  });
}
