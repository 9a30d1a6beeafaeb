import { MAX_SIDE } from "../../engine/grid.ts";
import { refuse } from "../refusal.ts";

export const WHAT = "the grid";

/** A line of text without its markup, and its number from 1. */
export type TypedLine = Readonly<{ text: string; number: number }>;

/** Room for a rule between every two rows, and for padding around every cell. */
const MAX_LINES = 3 * MAX_SIDE;
const MAX_LINE_LENGTH = 6 * MAX_SIDE;
const MAX_TEXT_LENGTH = 9 * MAX_SIDE ** 2;

const DIGIT_NAMES = "zero one two three four five six seven eight".split(" ");
/** Signs for the emoji that chat programs write as `:name:`. */
const EMOJI: readonly (readonly [RegExp, string])[] = [
  [/bomb|boom|mine/, "💣"],
  [/flag/, "🚩"],
  [/white/, "⬜"],
  [/black/, "⬛"],
  [/blue/, "🟦"],
  [/question/, "?"],
];

/** What chat programs, Markdown and program code add to a line. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
  // Colours copied from a terminal, and the marks that make a digit an emoji.
  // deno-lint-ignore no-control-regex
  [/\x1b\[[\d;]*m|[\ufe0e\ufe0f\u20e3]/g, ""],
  [
    /^ *(```|~~~)\w*$|`|<\/?(br|pre|code|tr|table) ?\/?>|<td>|\[\/?code\]/gi,
    "",
  ],
  [/&nbsp;/g, " "],
  [/<\/td>/gi, ","],
  // Spoilers, then quotes, comments and the names in a chat's log.
  [/(?:\|\||>!) ?([^|!]{1,30}?) ?(?:\|\||!<)/g, "$1"],
  [/^ *((>|&gt;|\/\/|<\w+>) ?)+/, ""],
  [/^ *\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\] *(<\w+>|[^:]{1,30}:)? ?/, ""],
  [/\\([*_#.-])|\\$/g, "$1"],
  // Bold cells and bold rows, which spaces tell from mines.
  [/(?<=[ |])\*\*(\d)\*\*(?=[ |])/g, "$1"],
  [/^\*\*(\S( \S)+)\*\*$/u, "$1"],
  [/^[\w .]*[=(] ?(?=\[)|(?<=\])\)/g, ""],
  [/\btrue\b/gi, "*"],
  [/\bfalse\b/gi, "."],
  // Cells in quotes or in brackets of their own.
  [/(["'])([^,;]{0,2}?)\1/g, "$2"],
  [/\[ ?\]/g, "[□]"],
  [/\[(.)\]/gu, " $1 "],
  // Every kind of upright frame becomes a bar.
  [/[│┃║[\]{}"']+/g, "|"],
];

export function refuseAt({ number }: TypedLine, reason: string): never {
  refuse(WHAT, `line ${number} ${reason}`);
}

/** Returns the plain lines of a text, or none if no grid could be so large. */
export function plainLines(text: string): TypedLine[] {
  const raws = text.split("\n", MAX_LINES + 1);
  const isTooLarge = text.length > MAX_TEXT_LENGTH || raws.length > MAX_LINES ||
    raws.some(({ length }) => length > MAX_LINE_LENGTH);
  const lines = isTooLarge
    ? []
    : raws.flatMap((raw, index) =>
      rowsIn(raw).map((row) => ({ text: plain(row), number: index + 1 }))
    );
  return lines.length > MAX_LINES ? [] : lines;
}

/** A grid on one line has slashes, escapes or brackets between its rows. */
function rowsIn(raw: string): string[] {
  const rows = raw.split(/ ?\/ ?/);
  const [length, other] = new Set(rows.map((row) => [...row].length));
  const isSlashed = rows.length > 1 && length > 2 && other === undefined;
  return isSlashed ? rows : raw.split(/\\n|(?<=\]|"[^,"]{3,99}"), ?(?=[["])/);
}

function plain(raw: string): string {
  const text = raw.normalize("NFKC").replace(/:([a-z_]{3,}):/g, emojiFor);
  return MARKUP.reduce((text, [from, to]) => text.replace(from, to), text);
}

function emojiFor(_code: string, name: string): string {
  if (DIGIT_NAMES.includes(name)) return `${DIGIT_NAMES.indexOf(name)}`;
  return EMOJI.find(([pattern]) => pattern.test(name))?.[1] ?? "🟩";
}
