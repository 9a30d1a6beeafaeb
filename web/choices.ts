import {
  chosenIn,
  type MenuEntry,
} from "../lib/controller/panels/menu_entries.ts";
import { type Draw, element, type Send, setText } from "./dom.ts";

/** Shows a menu entry in `parent` as radio buttons, with the chosen one's help. */
export function choiceGroup(
  parent: HTMLElement,
  entry: MenuEntry,
  send: Send,
): Draw {
  const radios = entry.choices.map(({ settings }) =>
    element("input", {
      type: "radio",
      name: parent.id + entry.label,
      onchange: () => send({ type: "set", settings }),
    })
  );
  const labels = entry.choices.map(({ label, help = "" }, at) =>
    element("label", { title: help }, radios[at], label)
  );
  const help = element("small");
  parent.append(element(
    "fieldset",
    {},
    element("legend", {}, entry.label),
    element("div", { className: "choices" }, ...labels),
    help,
  ));
  return ({ settings }) => {
    const chosen = chosenIn(entry, settings);
    radios.forEach((radio, at) => radio.checked = at === chosen);
    setText(help, entry.choices[chosen]?.help);
  };
}
