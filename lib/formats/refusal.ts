import { SyntaxRefusal } from "../base/refusal.ts";

/** Refuses input. `what` names it, as in "the board" or "the AVF replay". */
export function refuse(what: string, reason: string): never {
  throw new SyntaxRefusal(`Cannot read ${what}: ${reason}`);
}

/** Refuses a replay that was played by a rule that this game lacks. */
export function refuseRule(what: string, rule: string): never {
  refuse(what, `this game cannot replay its rule "${rule}"`);
}

/** Refuses text, naming the line that holds the character at `index`. */
export function refuseLine(
  what: string,
  text: string,
  index: number,
  reason: string,
): never {
  let line = 1;
  for (let at = 0; at < index; at++) if (text[at] === "\n") line++;
  refuse(what, `line ${line} ${reason}`);
}
