import { actionFor } from "../lib/controller/keys/bindings.ts";
import type { View } from "../lib/controller/view.ts";
import type { Send } from "./dom.ts";

const FIELDS = "textarea,[type=number],[type=text]";
/** The controls that have a use of their own for a key. */
const OWNERS: readonly (readonly [keys: RegExp, controls: string])[] = [
  [/^( |Enter)$/, "button,[type=checkbox],[type=radio]"],
  [/^Arrow/, "[type=radio]"],
  [/^(?!Escape)/, FIELDS],
];
/** Any other action would close a panel and act on a board that is hidden. */
const PANEL_ACTIONS = ["menu", "stats", "help", "back"];

export function isField(target: EventTarget | null): boolean {
  return (target as Element).matches?.(FIELDS);
}

export function listenToKeys(view: () => View, send: Send): void {
  addEventListener("keydown", (event) => {
    const { screen, panel } = view();
    const isShifted = event.shiftKey && event.key.startsWith("Arrow");
    const shifted = `Shift+${event.key}`;
    const key = isShifted && actionFor(screen, shifted) ? shifted : event.key;
    const action = actionFor(screen, key);
    const isTaken = event.ctrlKey || event.metaKey || event.altKey ||
      OWNERS.some(([keys, controls]) =>
        keys.test(event.key) && (event.target as Element).matches(controls)
      );
    if (!action || isTaken || panel && !PANEL_ACTIONS.includes(action)) return;
    event.preventDefault();
    send({ type: "key", key });
  });
}
