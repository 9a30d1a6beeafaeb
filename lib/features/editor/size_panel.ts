import { type Draft, type Message, sentences } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control } from "../../controller/panel.ts";
import {
  missedRanges,
  SIDE_LABELS,
} from "../../controller/parts/board_fields.ts";
import type { Field } from "../../controller/sheet.ts";
import { MAX_SIDE, type Size } from "../../engine/grid.ts";
import { isCut, type PartialPosition } from "../../engine/partial_position.ts";
import { flagsIn } from "../../engine/position.ts";
import { withSize } from "./edits.ts";
import { say } from "./en.ts";

const FIELDS = ["mines", "left", "width", "height"] as const;
const LABELS = { ...SIDE_LABELS, mines: say.minesInAll, left: say.minesLeft };

type SizeField = typeof FIELDS[number];

/** Asks for a position's total, or the counter's mines left, and for its size. */
export function openSizePanel(
  host: Host,
  position: PartialPosition,
  apply: (position: PartialPosition) => void,
): void {
  const flags = flagsIn(position);
  const shifted = (text: string, by: number): string =>
    /^-?\d+$/.test(text) ? `${Number(text) + by}` : text;
  const mines = `${position.mines ?? ""}`;
  const typed: Record<SizeField, string> = {
    mines,
    left: shifted(mines, -flags),
    width: `${position.width}`,
    height: `${position.height}`,
  };
  // Flags may be out of sight on a cut board, so there the counter gives no total.
  const names = FIELDS.filter((name) => name !== "left" || !isCut(position));
  let isChanged = false;

  const typedSize = (): Size => ({
    width: Number(typed.width),
    height: Number(typed.height),
  });
  const problemOf = (name: SizeField): Message | undefined => {
    if (name === "left" || name === "mines" && !typed.mines) return;
    const range = missedRanges(
      { ...typedSize(), mines: Number(typed.mines) },
      host.platform.maxSide,
      isCut(position) ? MAX_SIDE ** 2 : undefined,
    )[name];
    return range && say.outOfRange(range);
  };
  const fieldOf = (name: SizeField): Draft<Field> => ({
    name,
    label: LABELS[name],
    value: typed[name],
    isNumeric: true,
    problem: problemOf(name),
  });
  const type = (name: SizeField, text: string): void => {
    isChanged = true;
    typed[name] = text.trim();
    if (name === "mines") typed.left = shifted(typed.mines, -flags);
    if (name === "left") typed.mines = shifted(typed.left, flags);
  };
  const controls = {
    mines: (text: string): void => type("mines", text),
    left: (text: string): void => type("left", text),
    width: (text: string): void => type("width", text),
    height: (text: string): void => type("height", text),
    apply(): void {
      if (!names.some(problemOf)) host.send("back");
    },
  };

  host.showPanel({
    name: "size",
    title: say.minesAndSize,
    items: () => [
      {
        kind: "text",
        text: isCut(position) ? say.totalProvesNothing : say.askTotal,
      },
      {
        kind: "fields",
        label: say.board,
        fields: names.map(fieldOf),
        submit: { label: say.apply, command: control(controls, "apply") },
      },
    ],
    controls,
    close() {
      const wrong = names.find(problemOf);
      if (wrong) {
        host.warn(sentences(say.cannotUse(LABELS[wrong]), problemOf(wrong)));
      } else if (isChanged) {
        const mines = typed.mines ? Number(typed.mines) : null;
        apply({ ...withSize(position, typedSize()), mines });
      }
    },
  });
}
