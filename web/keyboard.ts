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

export function isField(target: EventTarget | null): boolean {
  return (target as Element).matches?.(FIELDS);
}

export function listenToKeys(view: () => View, send: Send): void {
  addEventListener("keydown", (event) => {
    const { keys: bindings } = view();
    const isShifted = event.shiftKey && event.key.startsWith("Arrow");
    const shifted = `Shift+${event.key}`;
    const key = isShifted && actionFor(bindings, shifted) ? shifted : event.key;
    const action = actionFor(bindings, key);
    const isTaken = event.ctrlKey || event.metaKey || event.altKey ||
      OWNERS.some(([keys, controls]) =>
        keys.test(event.key) && (event.target as Element).matches(controls)
      );
    if (!action || isTaken) return;
    event.preventDefault();
    send({ type: "key", key });
  });
}
