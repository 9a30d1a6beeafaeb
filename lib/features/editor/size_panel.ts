import { areaOf, MAX_SIDE } from "../../engine/grid.ts";
import { isCut, type PartialPosition } from "../../engine/partial_position.ts";
import { flagsIn } from "../../engine/position.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl } from "../../controller/panel.ts";
import type { Field } from "../../controller/sheet.ts";
import { withSize } from "./edits.ts";

const LABELS = {
  mines: "Mines in all",
  left: "Mines left",
  width: "Width",
  height: "Height",
};

type Name = keyof typeof LABELS;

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
  const typed: Record<Name, string> = {
    mines,
    left: shifted(mines, -flags),
    width: `${position.width}`,
    height: `${position.height}`,
  };
  // Flags may be out of sight on a cut board, so there the counter gives no total.
  const names = (Object.keys(LABELS) as Name[]).filter((name) =>
    name !== "left" || !isCut(position)
  );
  let isChanged = false;

  const problemOf = (name: Name): string | undefined => {
    const size = { width: Number(typed.width), height: Number(typed.height) };
    const area = isCut(position) ? MAX_SIDE ** 2 : areaOf(size);
    const least = name === "height" && size.width === 1 ? 2 : 1;
    const most = name === "mines" ? area - 1 : host.platform.maxSide;
    const value = Number(typed[name]);
    const isValid = name === "left" || name === "mines" && typed.mines === "" ||
      Number.isInteger(value) && value >= least &&
        (value <= most || !(most > 0));
    return isValid ? undefined : `Use a whole number from ${least} to ${most}.`;
  };
  const fieldOf = (name: Name): Field => ({
    name,
    label: LABELS[name],
    value: typed[name],
    isNumeric: true,
    problem: problemOf(name),
  });

  host.showPanel({
    name: "size",
    title: "Mines and size",
    items: () => [
      {
        kind: "text",
        text: isCut(position)
          ? "The total proves nothing while an edge is cut."
          : "Give the total, or the mines left that the counter shows. Leave both empty if you don't know.",
      },
      {
        kind: "fields",
        label: "Board",
        fields: names.map(fieldOf),
        submit: { label: "Apply", command: namedControl("apply") },
      },
    ],
    control(name, value = "") {
      if (name === "apply" && !names.some(problemOf)) host.send("back");
      if (!Object.hasOwn(typed, name)) return;
      isChanged = true;
      typed[name as Name] = value.trim();
      if (name === "mines") typed.left = shifted(typed.mines, -flags);
      if (name === "left") typed.mines = shifted(typed.left, flags);
    },
    close() {
      const wrong = names.find(problemOf);
      if (wrong) {
        return host.warn(`Cannot use "${LABELS[wrong]}". ${problemOf(wrong)}`);
      }
      if (!isChanged) return;
      const size = { width: Number(typed.width), height: Number(typed.height) };
      apply({
        ...withSize(position, size),
        mines: typed.mines ? Number(typed.mines) : null,
      });
    },
  });
}
