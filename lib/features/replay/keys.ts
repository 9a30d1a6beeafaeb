import type { Draft } from "../../base/message.ts";
import type { Binding } from "../../controller/keys/binding.ts";
import {
  bind,
  borrow,
  EVERYWHERE,
  PANEL_KEYS,
} from "../../controller/keys/bindings.ts";
import { say } from "./en.ts";

export const REPLAY_KEYS: readonly Draft<Binding>[] = [
  borrow(say.pauseKey, { open: "pause", pause: "pause" }),
  borrow(say.stepKeys, { left: "step-back", right: "step" }),
  borrow(say.momentKeys, {
    up: "previous-moment",
    down: "next-moment",
  }),
  borrow(say.skipKeys, { top: "rewind", bottom: "skip" }),
  borrow(say.endKeys, { "row-start": "start", "row-end": "end" }),
  bind(say.slowerKey, { slower: ["-"] }),
  bind(say.fasterKey, { faster: ["+", "="] }),
  bind(say.raceKey, { race: ["R"] }),
  bind(say.ziniKey, { zini: ["t"] }),
  ...EVERYWHERE,
  ...PANEL_KEYS,
];
