import type { KeyTable } from "../../controller/keys/binding.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { STORED_KEYS } from "../../controller/keys/keymap.ts";
import { STORED_SETTINGS } from "../../controller/settings.ts";
import { BOARD_ACTIONS, say } from "./en.ts";
import { openHelp } from "./help.ts";
import { openKeys } from "./keys.ts";
import { openAdvanced, openLevels, openMenu } from "./menu.ts";

export const SCREENS = {
  menu: openMenu,
  levels: openLevels,
  advanced: openAdvanced,
  keys: openKeys,
  help: openHelp,
};

export const KEYS: KeyTable = {
  heading: say.onBoard,
  names: BOARD_ACTIONS,
  taken: say.takenOnBoard,
  bindings: BOARD_KEYS,
};

export const DOCUMENTS = [STORED_SETTINGS, STORED_KEYS];
