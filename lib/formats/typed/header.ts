import { areaOf, type Size } from "../../engine/grid.ts";
import { LEVEL_NAMES } from "../../engine/levels.ts";
import { PRESETS } from "../../engine/presets.ts";
import type { TypedLine } from "./lines.ts";

/** What the lines around a grid say about it. */
export type GridHeader = Readonly<{
  size?: Size;
  /** Whether the size has a line to itself, and so is the grid's own. */
  isSizeAlone: boolean;
  mines?: number;
  /** What the counter shows: the total less the flags. */
  minesLeft?: number;
  /** The lines that have a number and speak of mines. */
  counting: readonly TypedLine[];
}>;

const SIZE =
  /(\d{1,4}) ?(?:[x×]|by) ?(\d{1,4})(?: ?[x×/] ?(\d{1,6})\b|[ ,:]+(\d{1,6})(?=\W*$))?/im;
const LEVEL = RegExp(`\\b(${LEVEL_NAMES.join("|")})\\b`, "i");
const SAYS_MINES = /mine(?!sweeper)|bomb|total|left|remain|to go|counter/i;
const CLAUSE_END = /[,;.!?()|*#]|(?<=\w) {2,}(?=\p{L})| [-–—] | and /u;

const MINES = "(?:mines?|bombs?)";
const LEFT = "(?:left|remain(?:s|ing)?|to go|counter)";
const LEAD = "(?:(?:i|have|got|there|are|is|only|just|still|stuck|with) )*";
/** The mines left, and the total. They are whole clauses, as any other word could change the sense. */
const COUNTS = [
  `^${LEAD}(\\d+) ?(?:more )?(?:${MINES} )?${LEFT}$|` +
  `^(?:${MINES} )?${LEFT}(?: ${MINES})? *[:= ] *(\\d+)(?: ${MINES})?$`,
  `^(?:total:? |there are |it has )?(\\d+) ?${MINES}(?: (?:in )?total| in all| game)?$|` +
  `^(?:(?:total |number of )?${MINES}(?: total| count)?|total) *[:= ] *(\\d+)$`,
].map((pattern) => RegExp(pattern, "i"));

/** Whether a line is a size and nothing else, as in `9x9`, `9x9x10` or `9x9/10`. */
export function isSizeLine({ text }: TypedLine): boolean {
  return SIZE.test(text) && !/[^\s,;|]/.test(text.replace(SIZE, ""));
}

/** In a line that names a board, that name ends a clause, as do "with" and "has". */
function clausesIn(line: TypedLine): string[] {
  // This game's own counter reads "Mines 8".
  const text = line.text.replace(/^ *mines +(?=\d)/i, "left ");
  const rest = text.replace(SIZE, ",").replace(LEVEL, ",");
  return (rest === text ? text : rest.replace(/\b(with|has)\b|, ?:/gi, ","))
    .split(CLAUSE_END).map((clause) => clause.trim());
}

export function headerIn(lines: readonly TypedLine[]): GridHeader {
  const text = lines.map(({ text }) => text).join("\n");
  const clauses = lines.flatMap(clausesIn);
  const [, width, height, ...thirds] = SIZE.exec(text) ?? [];
  const third = thirds.find(Boolean);
  const [minesLeft, mines = third ? Number(third) : undefined] = COUNTS
    .map((pattern) => {
      const [count, other] = new Set(
        clauses.flatMap((it) => pattern.exec(it)?.slice(1).join("") ?? []),
      );
      return count && !other ? Number(count) : undefined;
    });
  // A level's name alone may be the player's, as in "I am a beginner".
  const [level] = Object.values(PRESETS)
    .filter((it) => it.mines === mines && LEVEL.test(text))
    .sort((a, b) => areaOf(a) - areaOf(b));
  return {
    size: width ? { width: Number(width), height: Number(height) } : level,
    isSizeAlone: lines.some(isSizeLine),
    mines,
    minesLeft,
    counting: lines.filter(({ text }) =>
      /\d/.test(text) && SAYS_MINES.test(text)
    ),
  };
}
