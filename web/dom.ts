/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Figure } from "../lib/base/wording.ts";
import type { Command } from "../lib/controller/commands.ts";
import type { View } from "../lib/controller/view.ts";

export type Send = (command: Command) => void;

/** Brings one part of the page up to date. */
export type Draw = (view: View) => void;

/** Text is only ever added as text, so nothing from a file can become markup. */
export type Child = Node | string;

export type Timer = ReturnType<typeof setTimeout>;

export function byId<Type extends Element = HTMLElement>(id: string): Type {
  return document.querySelector(`#${id}`)!;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { onclick }, label);
}

export function figureList(figures: readonly Figure[]): HTMLElement {
  return element(
    "dl",
    {},
    ...figures.map(([label, value]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, value))
    ),
  );
}

export function setText(node: Node, text: string | number = ""): void {
  if (node.textContent !== `${text}`) node.textContent = `${text}`;
}

export function show(node: Element, isShown: unknown): void {
  node.toggleAttribute("hidden", !isShown);
}

/** Returns a function that passes a value on only if it differs from the last. */
export function onChange<Value>(
  use: (value: Value) => void,
): (value: Value) => void {
  let last: unknown = NaN;
  return (value) => {
    if (value !== last) use(last = value);
  };
}
