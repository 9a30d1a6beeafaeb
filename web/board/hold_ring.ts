import type { Point } from "../../lib/engine/grid.ts";
import { element, setShown } from "../dom.ts";
import { icon } from "../icons.ts";
import { render } from "../markup.ts";

/** Tells a finger that it has held for long enough. It is wider than the finger, which hides its cell. */
export class HoldRing {
  #node = element("div", { id: "hold", hidden: true });

  constructor() {
    document.body.append(this.#node);
  }

  show({ x, y }: Point, hasFlag: boolean): void {
    this.#node.style.translate = `${x}px ${y}px`;
    render(this.#node, hasFlag && icon("flag"));
    setShown(this.#node, true);
    navigator.vibrate?.(20);
  }

  hide(): void {
    setShown(this.#node, false);
  }
}
