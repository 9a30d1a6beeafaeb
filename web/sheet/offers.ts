import type { Offer } from "../../lib/controller/sheet.ts";
import type { Send } from "../dom.ts";
import { iconFor, purposeOf } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";

export function offerButton(
  { label, command, help, isPrimary }: Offer,
  send: Send,
): Markup {
  return tag(
    "button",
    {
      type: "button",
      class: isPrimary && "primary",
      title: help,
      onclick: () => send(command),
    },
    iconFor(purposeOf(command)),
    label,
  );
}

/** Three or four buttons that all have icons are tiles, under any primary one. */
export function offerGroup(offers: readonly Offer[], send: Send): Markup {
  const others = offers.filter(({ isPrimary }) => !isPrimary);
  const areTiles = others.length >= 3 && others.length <= 4 &&
    others.every(({ command }) => iconFor(purposeOf(command)));
  return tag(
    "div",
    {
      class: areTiles ? "offers tiles" : "offers",
      style: `--count:${others.length}`,
    },
    offers.map((offer) => offerButton(offer, send)),
  );
}

/** Radio buttons, with the chosen one's help beside the label. */
export function choice(
  label: string,
  options: readonly Offer[],
  chosen: number,
  send: Send,
): Markup {
  const radio = ({ label: text, help, command }: Offer, at: number): Markup =>
    tag(
      "label",
      { title: help },
      tag("input", {
        type: "radio",
        name: label,
        checked: at === chosen,
        onchange: () => send(command),
      }),
      text,
    );
  return tag(
    "fieldset",
    {},
    tag("legend", {}, label),
    tag("div", { class: "options" }, options.map(radio)),
    options.some(({ help }) => help) && tag("small", {}, options[chosen]?.help),
  );
}
