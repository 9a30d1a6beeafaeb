import type { Command } from "../../controller/commands.ts";
import { keyLabel } from "../../controller/keys/key_names.ts";
import { namedControl } from "../../controller/panel.ts";
import type { Sheet } from "../../controller/sheet.ts";
import { wordsFor } from "./scene_lines.ts";
import { sheetLines } from "./sheet_lines.ts";

const NAMED_KEYS = [
  " ",
  ..."Enter Backspace Delete Insert Home End PageUp PageDown".split(" "),
  ...["Left", "Right", "Up", "Down"].map((side) => `Arrow${side}`),
  ...Array.from({ length: 12 }, (_, at) => `F${at + 1}`),
];

/** Returns the key that a character stands for, or a name such as "space". */
function keyNamed(name: string): string | undefined {
  if ([...name].length === 1) return name;
  return NAMED_KEYS.find((key) =>
    keyLabel(key).toLowerCase() === name.toLowerCase()
  );
}

/** Returns what a line means to a panel: a key, an offer or a field's value. */
export function commandOnSheet(
  sheet: Sheet,
  line: string,
): Command | undefined {
  const { offers, fields } = sheetLines(sheet);
  const typed = line.toLowerCase();
  // A list of actions has a row of this name too.
  if (typed === "back") return "back";
  const key = sheet.takesKey && keyNamed(line);
  if (key) return { type: "key", key };
  const offer = /^\d+$/.test(typed)
    ? offers[+typed - 1]
    : offers.find((it) => wordsFor(it) === typed);
  if (offer) return offer.command;
  const field = fields.find(({ label }) =>
    `${typed} `.startsWith(`${label.toLowerCase()} `)
  );
  return field &&
    namedControl(field.name, line.slice(field.label.length).trim());
}
