import type { Draft } from "../../base/message.ts";
import type { Binding } from "../../controller/keys/binding.ts";
import { bind, BOARD_KEYS, borrow } from "../../controller/keys/bindings.ts";

const NOT_IN_EDITOR = [
  "open",
  "flag",
  "chord",
  "pause",
  "retry",
  "review",
  "restart",
];

export const EDITOR_KEYS: readonly Draft<Binding>[] = [
  bind(
    "give the cell this number",
    Object.fromEntries([..."012345678"].map((key) => [`write-${key}`, [key]])),
  ),
  bind("cover the cell", { cover: [".", "Delete"] }),
  borrow("flag the cell, or take its flag off", { flag: "flag" }),
  bind("the board goes on past that edge, or ends there", {
    "cut-left": ["<"],
    "cut-bottom": ["v"],
    "cut-top": ["^"],
    "cut-right": [">"],
  }),
  bind("use the usual total for this size", { "use-total": ["="] }),
  bind("the mine total and the size", { size: ["#"] }),
  bind("copy or share the position", { "share-position": ["x"] }),
  ...BOARD_KEYS.filter(({ shortcuts: [{ action }] }) =>
    !NOT_IN_EDITOR.includes(action)
  ),
];
