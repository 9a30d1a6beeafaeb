import type { View } from "../lib/controller/view.ts";
import { byId, element } from "./dom.ts";

/** Tells a screen reader what is new since the player's last command. */
export class Announcer {
  #region = byId("live");
  #said: (string | undefined)[] = [];

  /** A move's effect is news even if it reads as the last one did. */
  listen(isMove: boolean): void {
    this.#region.replaceChildren();
    if (isMove) this.#said[0] = undefined;
  }

  say(text: string): void {
    this.#region.append(element("p", {}, text));
  }

  draw({ effect, title, headline, message, figures, busy, panel }: View): void {
    if (panel) return;
    const results = figures?.map((figure) => figure.join(" ")).join(", ");
    const parts = [effect, headline, title, message, results, busy];
    parts.forEach((part, at) => {
      if (part && part !== this.#said[at]) this.say(part);
    });
    this.#said = parts;
  }
}
