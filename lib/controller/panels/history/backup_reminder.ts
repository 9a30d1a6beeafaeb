import { DAY_MS } from "../../../base/durations.ts";
import { checkShape, isCount } from "../../../base/shape.ts";
import type { Document } from "../../../storage/documents.ts";
import type { Result } from "../../../storage/results.ts";
import type { Host } from "../../host.ts";
import { show } from "../panel.ts";
import type { Offer, SheetItem } from "../sheet.ts";

/** Safari erases the storage of a site that goes unused for this long. */
const WEEK_MS = 7 * DAY_MS;
/** Fewer games than this are not worth a newcomer's attention. */
const LEAST_GAMES = 20;

/** When this device last saved a backup, and last said that one is due. */
export const BACKUP_TIMES: Document<{ savedAt: number; remindedAt: number }> = {
  key: "backup",
  empty: { savedAt: 0, remindedAt: 0 },
  check: (stored) =>
    checkShape(stored, { savedAt: isCount, remindedAt: isCount }),
};

export const BACKUP_LINK: Offer = {
  label: "Import and backup",
  command: show("backup"),
};

function isRecent(
  { data, date }: Host,
  time: "savedAt" | "remindedAt",
): boolean {
  return date() - data.documents.get(BACKUP_TIMES)[time] < WEEK_MS;
}

function reminderOf(
  host: Host,
  results: readonly Result[],
): string | undefined {
  if (!host.platform.mayLoseStorage) return;
  const { savedAt } = host.data.documents.get(BACKUP_TIMES);
  // Imported games can be imported again.
  const { length } = results.filter(({ isImported, finishedAt }) =>
    !isImported && finishedAt > savedAt
  );
  if (length < LEAST_GAMES) return;
  return `A backup is due: ${length} of your games are only in this browser, which may erase them.`;
}

/** Returns what a panel shows of a backup that is due, until that is saved. */
export function reminderFor(
  host: Host,
  results: readonly Result[],
): () => SheetItem[] {
  const text = reminderOf(host, results);
  return () =>
    text && !isRecent(host, "savedAt")
      ? [{ kind: "text", text }, { kind: "buttons", buttons: [BACKUP_LINK] }]
      : [];
}

/** Says that a backup is due, if one is, but no more than once a week. */
export async function remindOfBackup(host: Host): Promise<void> {
  const { data: { documents, history }, date, platform } = host;
  if (!platform.mayLoseStorage) return;
  if (isRecent(host, "savedAt") || isRecent(host, "remindedAt")) return;
  const text = reminderOf(host, await history.find());
  if (!text) return;
  documents.update(BACKUP_TIMES, (it) => ({ ...it, remindedAt: date() }));
  documents.warn(`${text} The menu has "${BACKUP_LINK.label}"`);
}
