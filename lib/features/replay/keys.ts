import type { Draft } from "../../base/message.ts";
import type { Binding } from "../../controller/keys/binding.ts";
import {
  bind,
  borrow,
  EVERYWHERE,
  PANEL_KEYS,
} from "../../controller/keys/bindings.ts";

const VIEWER: readonly Draft<Binding>[] = [
  borrow("play or pause", { open: "pause", pause: "pause" }),
  borrow("one move back or on", { left: "step-back", right: "step" }),
  borrow("previous or next key moment", {
    up: "previous-moment",
    down: "next-moment",
  }),
  borrow("a tenth of the game back or on", { top: "rewind", bottom: "skip" }),
  borrow("the start or the end", { "row-start": "start", "row-end": "end" }),
  bind("slower", { slower: ["-"] }),
  bind("faster", { faster: ["+", "="] }),
  bind("race this game", { race: ["R"] }),
  bind("watch the ZiNi solution", { zini: ["t"] }),
];

export const REPLAY_KEYS: readonly Draft<Binding>[] = [
  ...VIEWER,
  ...EVERYWHERE,
  ...PANEL_KEYS,
];
