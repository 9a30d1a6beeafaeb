import type { Opener } from "../../controller/host.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { STORED_KEYS } from "../../controller/keys/keymap.ts";
import { STORED_SETTINGS } from "../../controller/settings.ts";
import { type Level, LEVELS } from "../../engine/levels.ts";
import { BOARD_ACTIONS, say } from "./en.ts";
import { openFigures } from "./figures.ts";
import { openHelp } from "./help.ts";
import { openKeys } from "./keys.ts";
import { openLevels, openRules } from "./levels.ts";
import { openMenu } from "./menu.ts";
import { openSettings } from "./preferences.ts";

function playLevel(level: Level): Opener {
  return (host) => host.games().newGameWith({ ...LEVELS[level], hardSteps: 0 });
}

export const SCREENS = {
  menu: openMenu,
  levels: openLevels,
  beginner: playLevel("beginner"),
  intermediate: playLevel("intermediate"),
  expert: playLevel("expert"),
  advanced: openRules,
  settings: openSettings,
  keys: openKeys,
  help: openHelp,
  figures: openFigures,
};

export const KEYS: KeyTable = {
  heading: say.onBoard,
  names: BOARD_ACTIONS,
  taken: say.takenOnBoard,
  bindings: BOARD_KEYS,
};

export const DOCUMENTS = [STORED_SETTINGS, STORED_KEYS];
