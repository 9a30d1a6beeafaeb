import type { ControllerOptions } from "../controller/options.ts";
import { documentsIn } from "../controller/registry.ts";
import type { DocumentKinds } from "../storage/backup.ts";
import { COURSE } from "./course/entry.ts";
import { Controller } from "../controller/controller.ts";
import { DAILY } from "./daily/entry.ts";
import { EDITOR } from "./editor/entry.ts";
import { HISTORY } from "./history/entry.ts";
import { INSIGHTS } from "./insights/entry.ts";
import { CurrentGame } from "./play/current_game.ts";
import { PLAY } from "./play/entry.ts";
import { RACE } from "./race/entry.ts";
import { REPLAY } from "./replay/entry.ts";
import { SETTINGS } from "./settings/entry.ts";
import { SHARE } from "./share/entry.ts";

export const FEATURES = [
  SETTINGS,
  PLAY,
  // Its remark on an ending goes before the daily's.
  RACE,
  DAILY,
  REPLAY,
  COURSE,
  EDITOR,
  HISTORY,
  INSIGHTS,
  SHARE,
];

/** Something for each feature, under its name. */
export type ByFeature<T> = Record<typeof FEATURES[number]["name"], T>;

/** Returns a controller with every feature, and with those of a front end. */
export function startController(options: ControllerOptions): Controller {
  return new Controller(
    { ...options, features: [...FEATURES, ...options.features ?? []] },
    (host, settings) => new CurrentGame(host, settings, options),
  );
}

/** Loads the documents that a backup carries, for a command that has no controller. */
export async function backupDocuments(): Promise<DocumentKinds> {
  return documentsIn(await Promise.all(FEATURES.map(({ load }) => load())));
}
