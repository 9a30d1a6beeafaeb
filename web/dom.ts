/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Command } from "../lib/controller/commands.ts";

export type Send = (command: Command) => void;

export type Timer = ReturnType<typeof setTimeout>;

export function byId<Type extends Element = HTMLElement>(id: string): Type {
  return document.querySelector(`#${id}`)!;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function setText(node: Node, text = ""): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setShown(node: Element, isShown: boolean): void {
  node.toggleAttribute("hidden", !isShown);
}

/** Joins the names of classes, leaving out those that do not apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
