import { plainText } from "../formats/plain_text.ts";
import { dateOf, paceOf, type Result } from "./results.ts";

type Value = string | number | boolean | null;

/** The fields of a game in `history --json` and in CSV. */
const COLUMNS: Readonly<Record<string, (result: Result) => Value>> = {
  ref: ({ id }) => id,
  date: dateOf,
  level: ({ level }) => level,
  mode: ({ mode }) => mode,
  result: ({ won }) => won ? "won" : "lost",
  seconds: ({ ms }) => ms / 1000,
  bbbv: ({ bbbv }) => bbbv,
  style: ({ style }) => style ?? null,
  imported: ({ isImported }) => isImported ?? false,
  player: ({ player }) => player ?? null,
  solvedBbbv: ({ solvedBbbv }) => solvedBbbv,
  bbbvPerSecond: (result) => paceOf(result) ?? null,
  clicks: ({ clicks }) => clicks,
  assisted: ({ isAssisted }) => isAssisted,
  known: ({ isKnown }) => isKnown,
  practice: ({ isPractice }) => isPractice ?? false,
};

export function tableRowOf(result: Result): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(COLUMNS).map(([name, read]) => [name, read(result)]),
  );
}

/** A spreadsheet would run `=A1` as a formula, and shorten `007` to a number. */
function csvField(value: Value): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const plain = plainText(value);
  const text = /^\s*[=+\-@]|^[\d.,]+$/.test(plain) ? `'${plain}` : plain;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvOf(results: readonly Result[]): string {
  const readers = Object.values(COLUMNS);
  const rows = results.map((result) =>
    readers.map((read) => csvField(read(result)))
  );
  const text = `${[Object.keys(COLUMNS), ...rows].join("\n")}\n`;
  // Without a byte-order mark, Excel misreads every letter outside ASCII.
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
