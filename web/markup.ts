/// <reference lib="dom" />
import { type Phrase, worded } from "../lib/base/message.ts";

const SVG = "http://www.w3.org/2000/svg";

type Listener = (event: never) => unknown;

/** Attributes by name, and listeners such as `onclick`. `false` leaves one out. */
type Attributes = Readonly<
  Record<string, Phrase | number | boolean | Listener | undefined>
>;

type Tag = Readonly<{ name: string; attributes: Attributes; content: Markup }>;

/** What a part of the page should hold. A message is worded, and text stays text. */
export type Markup = Tag | Phrase | false | undefined | readonly Markup[];

/** The attributes that each element was last given. */
const given = new WeakMap<Element, Attributes>();

export function tag(
  name: string,
  attributes: Attributes = {},
  ...content: Markup[]
): Markup {
  return { name, attributes, content };
}

/**
 * Makes `parent` hold `markup`. A node stays wherever the same kind of node is
 * wanted, and so keeps its focus, its scroll and what is being typed in it.
 */
export function render(parent: Element, markup: Markup): void {
  let node = parent.firstChild;
  for (const wanted of flatten(markup)) {
    const next = node?.nextSibling ?? null;
    const updated = update(parent, node, wanted);
    if (!node) parent.append(updated);
    else if (updated !== node) node.replaceWith(updated);
    node = next;
  }
  while (node) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

function flatten(markup: Markup): (Tag | string)[] {
  if (Array.isArray(markup)) return markup.flatMap(flatten);
  if (!markup) return [];
  return [(markup as Tag).name ? markup as Tag : worded(markup as Phrase)];
}

/** Returns `node` brought up to date, or a new node if it is of another kind. */
function update(
  parent: Element,
  node: Node | null,
  wanted: Tag | string,
): Node {
  if (typeof wanted === "string") {
    if (!(node instanceof Text)) return new Text(wanted);
    if (node.data !== wanted) node.data = wanted;
    return node;
  }
  const { name, attributes, content } = wanted;
  const element = node instanceof Element && node.localName === name
    ? node
    : document.createElementNS(
      name === "svg" ? SVG : parent.namespaceURI,
      name,
    );
  setAttributes(element, worded<Attributes>(attributes));
  render(element, content);
  return element;
}

function setAttributes(element: Element, attributes: Attributes): void {
  const before = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name];
    if (value === before[name] && !mayHaveChanged(element, name)) continue;
    if (name.startsWith("on") || name === "value" || name === "checked") {
      if (Reflect.get(element, name) === value) continue;
      Reflect.set(element, name, value ?? "");
    } else if (value === undefined || value === false) {
      element.removeAttribute(name);
    } else element.setAttribute(name, `${value}`);
  }
}

/** The player changes an input too. Typing is kept, as its answer may be on the way. */
function mayHaveChanged(element: Element, name: string): boolean {
  return (name === "value" || name === "checked") &&
    element.matches("input:not([type=text]:focus)");
}
