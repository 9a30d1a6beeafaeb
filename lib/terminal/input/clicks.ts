import type { CellAction } from "../../controller/actions.ts";
import type { ClickButton, MouseReport } from "./decoder.ts";

/**
 * Turns button presses into moves. An open waits for the release, because the
 * other button may still join it to make a chord.
 */
export class ClickReader {
  #held = new Set<ClickButton>();
  /** The held left button has already made its move. */
  #isSpent = false;

  read({ type, button, hasModifier }: MouseReport): CellAction | undefined {
    if (type === "drag") return;
    if (type === "press" && button) return this.#press(button, hasModifier);
    const held = new Set(this.#held);
    const released = button ?? [...held].at(-1);
    if (button) this.#held.delete(button);
    else this.#held.clear();
    if (!released || !held.has(released)) return;
    if (released === "middle") return "chord";
    if (!held.has("left") || this.#isSpent) return;
    this.#isSpent = true;
    return held.has("right") ? "chord" : "open";
  }

  /** Forgets the held buttons, whose release will not be seen or wanted. */
  reset(): void {
    this.#held.clear();
  }

  #press(button: ClickButton, hasModifier: boolean): CellAction | undefined {
    this.#held.add(button);
    if (button === "left") this.#isSpent = hasModifier;
    const isFlag = button === "left"
      ? hasModifier
      : button === "right" && !this.#held.has("left");
    return isFlag ? "flag" : undefined;
  }
}
