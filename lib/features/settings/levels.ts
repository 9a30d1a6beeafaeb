import type { Host } from "../../controller/host.ts";
import { common } from "../../controller/en.ts";
import {
  type Choice,
  choiceItem,
  choiceOf,
  switchOf,
} from "../../controller/parts/choices.ts";
import { show } from "../../controller/screens.ts";
import { levelLabel, levelOf, PRESETS } from "../../engine/levels.ts";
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
      detail: levelLabel(settings) === size ? undefined : size,
      help: say.aboutLevel(settings),
      settings,
    };
  }),
};

const MODE = choiceOf(say.mode, "mode", [
  ["random", say.random, say.aboutRandom],
  ["no-guess", say.noGuess, say.aboutNoGuess],
  ["fair", say.fair, say.aboutFair],
]);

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
];

export function openLevels(host: Host): void {
  const custom = new CustomBoard(host);
  const rules = { label: say.moreRules, command: show(SETTINGS, "advanced") };
  host.showPanel({
    name: "levels",
    title: TITLES.levels,
    items: () => [
      choiceItem(LEVEL, host.games().agreedSettings),
      custom.item(),
      choiceItem(MODE, host.games().agreedSettings),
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
