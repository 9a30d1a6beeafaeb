import type { Draft } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { common } from "../../controller/en.ts";
import {
  type Choice,
  choiceItem,
  choiceOf,
  switchOf,
} from "../../controller/parts/choices.ts";
import { show } from "../../controller/screens.ts";
import type { SheetItem } from "../../controller/sheet.ts";
import { levelLabel, levelOf } from "../../engine/levels.ts";
import { PRESETS } from "../../engine/presets.ts";
import { CustomBoard } from "./custom_board.ts";
import { say } from "./en.ts";
import { SETTINGS, TITLES } from "./entry.ts";
import { NEW_GAME } from "./menu.ts";

const LEVEL: Choice = {
  label: say.level,
  options: Object.values(PRESETS).map((settings) => {
    const size = `${settings.width}x${settings.height}`;
    return {
      label: common.level(levelOf(settings)),
      detail: levelLabel(settings) === size
        ? say.mineCount(settings.mines)
        : size,
      help: settings.hardSteps
        ? say.aboutPuzzles(settings, settings.hardSteps)
        : say.aboutLevel(settings),
      settings: { hardSteps: 0, ...settings },
    };
  }),
};

const MODE = choiceOf(say.mode, "mode", [
  ["random", say.random, say.aboutRandom],
  ["no-guess", say.noGuess, say.aboutNoGuess],
  ["fair", say.fair, say.aboutFair],
]);

const STRICT = switchOf(say.strict, "strict", say.aboutStrict);

const RULES: readonly Choice[] = [
  choiceOf(say.logic, "logic", [
    ["any", say.anyLogic, say.aboutAnyLogic],
    ["basic", say.basic, say.aboutBasic],
    ["pairs", say.pairs, say.aboutPairs],
    ["deep", say.deep, say.aboutDeep],
  ]),
  choiceOf(say.firstClick, "firstClick", [
    ["opening", say.opening, say.aboutOpening],
    ["safe", say.safe, say.aboutSafe],
    ["any", say.anyClick, say.aboutAnyClick],
  ]),
  choiceOf(say.win, "win", [
    ["clear", say.clear, say.aboutClear],
    ["flags", say.flags, say.aboutFlags],
  ]),
  switchOf(say.flood, "flood", say.aboutFlood),
  STRICT,
];

/** A puzzle is always a no-guess board, and has the strict rule in place of a mode. */
function modeItems({ games, settings }: Host): Draft<SheetItem>[] {
  const { hardSteps, strict } = settings();
  return [
    ...hardSteps ? [] : [choiceItem(MODE, games().agreedSettings)],
    ...hardSteps || strict ? [choiceItem(STRICT, settings())] : [],
  ];
}

export function openLevels(host: Host): void {
  const custom = new CustomBoard(host);
  const rules = { label: say.moreRules, command: show(SETTINGS, "advanced") };
  host.showPanel({
    name: "levels",
    title: TITLES.levels,
    items: () => [
      choiceItem(LEVEL, host.games().agreedSettings),
      custom.item(),
      ...modeItems(host),
      { kind: "buttons", buttons: [NEW_GAME, rules] },
    ],
    controls: custom.controls,
    close: () => custom.close(),
  });
}

export function openRules(host: Host): void {
  host.showPanel({
    name: "advanced",
    title: say.moreRules,
    items: () => RULES.map((choice) => choiceItem(choice, host.settings())),
  });
}
