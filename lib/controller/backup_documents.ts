import { CLAIMED_NAMES } from "../storage/counting.ts";
import { DAILY } from "../storage/daily_results.ts";
import type { MergedDocument } from "../storage/documents.ts";
import { COURSE, DRILLS, MISTAKES } from "../features/course/documents.ts";
import { KEYS } from "./keys/keymap.ts";
import { SETTINGS } from "./settings.ts";

/** The documents that a backup carries, beside the games. */
export const BACKUP_DOCUMENTS: readonly MergedDocument<object>[] = [
  SETTINGS,
  KEYS,
  DAILY,
  DRILLS,
  MISTAKES,
  COURSE,
  CLAIMED_NAMES,
];
