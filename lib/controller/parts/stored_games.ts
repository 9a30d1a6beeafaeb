import { catalogue, type Draft } from "../../base/message.ts";
import { historyOf } from "../../storage/history.ts";
import type { Result } from "../../storage/results.ts";
import type { Host } from "../host.ts";
import type { SheetItem } from "../sheet.ts";

const say = catalogue("stored", {
  noReplay: "Cannot find the replay of that game",
  readingGames: "Reading your games.",
});

/** Opens the replay of a result in the history. */
export async function openStored(
  host: Host,
  result: Result | undefined,
  as?: "review" | "race",
  move?: number,
): Promise<void> {
  const source = result && await historyOf(host.data).sourceOf(result);
  if (source) host.send({ type: "load", source, as, move });
  else host.warn(say.noReplay);
}

export const READING: Draft<SheetItem> = {
  kind: "text",
  text: say.readingGames,
  isQuiet: true,
};

/**
 * Returns a function for a panel to call as it is drawn. It has the history
 * read at first, and again after games were added or deleted. Each reading
 * warns of a history that is damaged.
 */
export function followHistory(
  { data, redrawAfter, warn }: Host,
  onRead: (results: Result[]) => void,
): () => void {
  const history = historyOf(data);
  let seen: number | undefined;
  const refresh = (): void => {
    if (seen === history.changes) return;
    seen = history.changes;
    redrawAfter(history.find({}, "date", warn).then(onRead));
  };
  refresh();
  return refresh;
}
