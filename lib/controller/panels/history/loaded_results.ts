import type { Result } from "../../../storage/results.ts";
import type { Host } from "../../host.ts";
import type { SheetItem } from "../sheet.ts";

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
