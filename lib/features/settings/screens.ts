import { catalogue } from "../../base/message.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { STORED_KEYS } from "../../controller/keys/keymap.ts";
import { STORED_SETTINGS } from "../../controller/settings.ts";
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
  heading: catalogue("settings/keys", { it: "On the board" }).it,
  bindings: BOARD_KEYS,
};

export const DOCUMENTS = [STORED_SETTINGS, STORED_KEYS];
