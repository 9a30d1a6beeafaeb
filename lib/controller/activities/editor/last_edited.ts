import { ensure } from "../../../base/shape.ts";
import type { PartialPosition } from "../../../engine/partial_position.ts";
import { positionIn } from "../../../formats/contents.ts";
import {
  decodePosition,
  encodePosition,
} from "../../../formats/position_link.ts";
import type { Document, Documents } from "../../../storage/documents.ts";

/** The position that was edited last, so that a slip or a reload loses no work. */
const LAST_EDITED: Document<{ code?: string }> = {
  key: "editor",
  empty: {},
  check({ code }) {
    ensure(typeof code === "string");
    decodePosition(code);
    return { code };
  },
};

export function lastEdited(documents: Documents): PartialPosition | undefined {
  const { code } = documents.get(LAST_EDITED);
  return code ? positionIn(decodePosition(code)) : undefined;
}

export function keepEdited(
  documents: Documents,
  position: PartialPosition,
): void {
  documents.update(LAST_EDITED, () => ({ code: encodePosition(position) }));
}
