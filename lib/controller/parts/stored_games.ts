import { levelOf } from "../../engine/levels.ts";
import { isRanked } from "../../storage/counting.ts";
import type { Result } from "../../storage/results.ts";
import type { Host } from "../host.ts";
import type { SheetItem } from "../sheet.ts";

/** Opens the replay of a result in the history. */
export async function openStored(
  host: Host,
  result: Result | undefined,
  as?: "review" | "race",
  move?: number,
): Promise<void> {
  const source = result && await host.data.history.sourceOf(result);
  if (source) host.send({ type: "load", source, as, move });
  else host.warn("Cannot find the replay of that game");
}

export function watchStored(host: Host, id = "", as?: "review"): void {
  host.redrawAfter(
    host.data.history.result(id).then((result) => openStored(host, result, as)),
  );
}

/** Races the best time at the level and mode that are chosen. */
export function raceBest(host: Host): void {
  const settings = host.settings();
  const filter = { level: levelOf(settings), mode: settings.mode, own: true };
  host.redrawAfter(
    host.data.history.find(filter, "time").then((results) => {
      const best = results.find(isRanked);
      if (best) return openStored(host, best, "race");
      host.warn(
        "You have no best time to race at this level yet. Win a game first",
      );
    }),
  );
}

export const READING: SheetItem = {
  kind: "text",
  text: "Reading your games.",
  isQuiet: true,
};

/**
 * Returns a function for a panel to call as it is drawn. It has the history
 * read at first, and again after games were added or deleted. Each reading
 * warns of a history that is damaged.
 */
export function followHistory(
  { data: { history }, redrawAfter, warn }: Host,
  onRead: (results: Result[]) => void,
): () => void {
  let seen: number | undefined;
  const refresh = (): void => {
    if (seen === history.changes) return;
    seen = history.changes;
    redrawAfter(history.find({}, "date", warn).then(onRead));
  };
  refresh();
  return refresh;
}
