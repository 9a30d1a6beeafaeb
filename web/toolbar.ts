import type { Action } from "../lib/controller/actions.ts";
import type { Button } from "../lib/controller/view.ts";
import { button, type Send, setText } from "./dom.ts";

/** Keeps one node for each action, so that a focused button outlives a redraw. */
export function toolbar(
  bar: HTMLElement,
  send: Send,
): (buttons: readonly Button[]) => void {
  const nodes: Partial<Record<Action, HTMLButtonElement>> = {};
  return (buttons) => {
    const wanted = buttons.map(({ action, label, isOn }) => {
      const node = nodes[action] ??= button(label, () => send(action));
      const pressed = isOn === undefined ? null : `${isOn}`;
      setText(node, label);
      if (node.ariaPressed !== pressed) node.ariaPressed = pressed;
      if (node.value !== action) node.value = action;
      return node;
    });
    for (const node of [...bar.children]) {
      if (!wanted.includes(node as HTMLButtonElement)) node.remove();
    }
    wanted.forEach((node, at) => {
      const there = bar.children[at] ?? null;
      if (there !== node) bar.insertBefore(node, there);
    });
  };
}
