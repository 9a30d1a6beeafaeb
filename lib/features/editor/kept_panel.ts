import { type Draft, facts } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control } from "../../controller/panel.ts";
import type { Row } from "../../controller/sheet.ts";
import { isOpen } from "../../engine/position.ts";
import type { Edited } from "./edits.ts";
import { say } from "./en.ts";
import { keptPositions, MOST_KEPT, replace, restored } from "./kept.ts";

/** Lists the kept positions other than the one on show, to open or discard. */
export function openKeptPanel(
  host: Host,
  shownId: string,
  open: (edited: Edited) => void,
): void {
  const others = keptPositions(host).filter(({ id }) => id !== shownId)
    .map((kept) => ({ edited: restored(kept), savedAt: kept.savedAt }));
  /** These go only when the panel closes, so that a slip can be taken back. */
  const discarded = new Set<string>();
  const controls = {
    open(id: string): void {
      const other = others.find(({ edited }) => edited.id === id);
      if (other) open(other.edited);
    },
    discard: (id: string): void =>
      void (discarded.delete(id) || discarded.add(id)),
  };
  const rowOf = ({ edited, savedAt }: typeof others[number]): Draft<Row> => {
    const { id, picture, position: { width, height, cells } } = edited;
    const text = say.sized(width, height, !!picture);
    const toggle = control(controls, "discard", id);
    if (discarded.has(id)) {
      const buttons = [{ label: say.keep, command: toggle }];
      return { text, detail: say.discarded, tone: "quiet", buttons };
    }
    return {
      text,
      detail: facts(
        say.openCells(cells.filter(isOpen).length),
        savedAt > 0 && say.leftAt(savedAt),
      ),
      command: control(controls, "open", id),
      buttons: [{ label: say.discard, command: toggle }],
    };
  };
  host.showPanel({
    name: "positions",
    title: say.earlier,
    controls,
    items: () => [
      { kind: "list", rows: others.map(rowOf) },
      { kind: "text", text: say.aboutKept(MOST_KEPT), isQuiet: true },
    ],
    close: () => discarded.forEach((id) => replace(host, id)),
  });
}
