import { describeHighlights } from "../lib/controller/descriptions.ts";
import type { View } from "../lib/controller/view.ts";
import { byId, element } from "./dom.ts";

/** Tells a screen reader what is new since the player's last command. */
export class Announcer {
  #region = byId("live");
  #said: Record<string, string | undefined> = {};

  /** A move's effect or a reading is news even if it reads as the last one did. */
  listen(isMove: boolean): void {
    this.#region.replaceChildren();
    this.#said.reading = undefined;
    if (isMove) this.#said.effect = undefined;
  }

  draw(view: View): void {
    if (view.sheet) return;
    const { effect, headline, title, message, busy, reading } = view;
    const places = describeHighlights(view.board);
    // Two steps of a hint can have the same words about different cells.
    if (places !== this.#said.places) this.#said.message = undefined;
    const figures = view.figures?.map((figure) => figure.join(" ")).join(", ");
    const parts = {
      effect,
      headline,
      title,
      message,
      places,
      figures,
      busy,
      reading,
    };
    for (const [name, text] of Object.entries(parts)) {
      if (!text || text === this.#said[name]) continue;
      this.#region.append(element("p", {}, text));
    }
    this.#said = parts;
  }
}
