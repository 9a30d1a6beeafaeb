import type { Action } from "../../controller/actions.ts";
import type { Command } from "../../controller/commands.ts";
import {
  actionFor,
  type Binding,
  keyFor,
} from "../../controller/keys/binding.ts";
import { keyLabel } from "../../controller/keys/key_names.ts";
import type { ScreenFrame } from "./frame.ts";
import type { ScreenStyle } from "./style.ts";
import { type Line, pack, packEvenly } from "./text_flow.ts";

/** A key, what it does, and what a click on it sends. */
export type KeyTip = Readonly<{
  key: string;
  label: string;
  command?: Command;
  /** It is switched on, or is the obvious thing to do next. */
  isStrong?: boolean;
  isFocused?: boolean;
}>;

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/**
 * Names the first key of each action, or returns "" if none has one. The arrows
 * stay together, so one key that is added to a direction does not split them.
 */
export function keyNames(
  keys: readonly Binding[],
  actions: readonly Action[],
  { glyphs }: ScreenStyle,
): string {
  const firsts = actions.flatMap((action) => keyFor(keys, action) ?? []);
  const arrows = actions.flatMap((action) =>
    ARROWS.find((key) => actionFor(keys, key) === action) ?? []
  );
  const keepsArrows = arrows.length === firsts.length &&
    firsts.some((key) => ARROWS.includes(key));
  const names = (keepsArrows ? arrows : firsts).map((key) =>
    glyphs.arrows[ARROWS.indexOf(key)] ?? keyLabel(key)
  );
  return names.join(names.every(({ length }) => length === 1) ? "" : "/");
}

function lineOf(tip: KeyTip, style: ScreenStyle): Line {
  const { key, label, command, isStrong, isFocused } = tip;
  if (isFocused) return [[`Enter ${label}`, style.selected, { command }]];
  return [
    [key, style.accent, { command }],
    [` ${label}`, isStrong ? style.strong : style.muted, { command }],
  ];
}

/** Fits tips into `rows` lines, by leaving out the last ones that are not `standing`. */
export function keyLines(
  { canvas: { size: { width } }, style }: ScreenFrame,
  tips: readonly KeyTip[],
  standing: readonly KeyTip[],
  rows = 1,
): Line[] {
  const shown = [...tips, ...standing];
  const byNeed = [...standing, ...tips].toSorted((a, b) =>
    Number(!!b.isFocused) - Number(!!a.isFocused)
  );
  for (let count = byNeed.length;; count--) {
    const kept = shown.filter((tip) => byNeed.indexOf(tip) < count);
    const items = kept.map((tip) => lineOf(tip, style));
    const gap = ["  ", style.plain] as const;
    if (pack(items, gap, width).length <= rows) {
      return packEvenly(items, gap, width);
    }
  }
}
