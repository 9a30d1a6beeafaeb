import { checkTable, isCount } from "../../base/shape.ts";
import type { Progress } from "../../coach/drill_kinds.ts";
import type { Document, Documents } from "../../storage/documents.ts";

export const DRILLS: Document<{ drills: Progress }> = {
  key: "drills",
  empty: { drills: {} },
  check: ({ drills }) => ({
    drills: checkTable(drills, {
      tried: isCount,
      solved: isCount,
      streak: isCount,
      missedInPlay: isCount,
    }),
  }),
};

export function updateProgress(
  documents: Documents,
  change: (progress: Progress) => Progress,
): void {
  documents.update(DRILLS, ({ drills }) => ({ drills: change(drills) }));
}
