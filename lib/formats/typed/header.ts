import { areaOf, type Size } from "../../engine/grid.ts";
import { type Level, LEVEL_NAMES } from "../../engine/levels.ts";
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
/** These name a board even without their total, unless after "I am a". */
const NAMED_BOARD = /(?<!m an? )\b(beginner|intermediate|expert)\b/i;
const SAYS_MINES = /mine(?!sweeper)|bomb|total|left|remain|to go|counter/i;
const NUMBER =
  /\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|eleven|twelve) (more )?(mine|bomb|left|to go)/i;
/** Words that may make a count beside them something other than the total. */
const SAYS_SOME =
  /(?<!(top|bottom|upper|lower|the).)\bleft|remain|to (go|find|flag|mark|place)|counter|flagged|found|missing|^still$/i;
const CLAUSE_END = /[,;.!?()|*#]|:\s*$|(?<=\w) {2,}(?=\p{L})| [-–—] | and /u;

const MINES = "(?:mines?|bombs?)";
const LEFT = "(?:left|remain(?:s|ing)?|to go|counter)";
const SAYS_WHICH = RegExp(`${LEFT}|total|in all`, "i");
const LEAD = "(?:(?:i|have|got|there|are|is|only|just|still|stuck|with) )*";
const BOARD =
  "(?:(?:here|is|an?|the|this|my|whole|small|minesweeper) )*(?:board|game|grid|field|position|puzzle)";
const HOLDS =
  `(?:total(?::| of)?|there are|with|(?:it|${BOARD})(?::| with| has| of| contains)?)`;
/** The mines left, and the total. They are whole clauses, as any other word could change the sense. */
const COUNTS = [
  `^${LEAD}(\\d+) ?(?:more )?(?:${MINES} )?${LEFT}$|` +
  `^(?:${MINES} )?${LEFT}(?: ${MINES})? *[:= ] *(\\d+)(?: ${MINES})?$`,
  `^(?:${HOLDS} )?(\\d+) ?${MINES}(?: (?:in )?total| in all| altogether| (?:[io]n )?${BOARD})?$|` +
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
  const all = lines.filter(({ text }) => !/^\W*cut off/i.test(text))
    .flatMap(clausesIn);
  // As in "2 mines (remaining)", a clause with no number may belong to another.
  const isSplit = all.some((it) => !NUMBER.test(it) && SAYS_SOME.test(it));
  const clauses = all.filter((it) => !isSplit || SAYS_WHICH.test(it));
  const counting = lines.filter(({ text }) =>
    NUMBER.test(text) && SAYS_MINES.test(text)
  );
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
  const name = NAMED_BOARD.exec(text)?.[0].toLowerCase() as Level | undefined;
  const usual = name && PRESETS[name].mines;
  const total = mines ?? (counting.length > 0 ? usual : undefined);
  const [level] = Object.values(PRESETS)
    .filter((it) => it.mines === total && LEVEL.test(text))
    .sort((a, b) => areaOf(a) - areaOf(b));
  return {
    size: width ? { width: Number(width), height: Number(height) } : level,
    isSizeAlone: lines.some(isSizeLine),
    mines,
    minesLeft,
    counting,
  };
}
