import { isWritten, signsIn } from "./cells.ts";
import { headerIn, isSizeLine } from "./header.ts";
import { isLabelLine, withoutLabels } from "./labels.ts";
import { refuseAt, type TypedLine } from "./lines.ts";
import { habitOf } from "./signs.ts";

/** The lines of a grid, with any blank ones, and the text around them. */
export type FoundGrid = Readonly<{
  lines: readonly TypedLine[];
  around: readonly string[];
  hasLabels: boolean;
}>;

/** The signs that frames are drawn with. */
const FRAME = /^[-:+=~_\u2500-\u257f]$/;
/** What is left of the bracket that opens or closes an array. */
const BRACKET = /^\s*\|[\s,;]*$/;
/** Times, dates, smileys, and what leads in to a grid. */
const CHATTER = /\d[:/]\d|\d{4}-\d\d-\d\d$|:\s*$|[:;]-?[()]/;
/** No grid has more different letters than this in a row. */
const MAX_LETTERS = 4;

/** Finds the grid among titles and remarks, or nothing if there is none. */
export function findGrid(all: readonly TypedLine[]): FoundGrid | undefined {
  const lines = withoutFrames(withoutEmptyHeading(all));
  const written = lines.filter(isWritten);
  const isRow = rowTest(written);
  const first = written.findIndex(isRow);
  const last = written.findLastIndex(isRow);
  const block = written.slice(first, last + 1);
  const words = block.filter((line) => !isRow(line));
  const least = written.some(({ text }) => isSizeLine(text)) ? 1 : 2;
  if (block.length < least || words.length * 2 >= block.length) {
    return undefined;
  }
  if (words.length > 0) {
    refuseAt(
      words[0],
      "is not a row, but has rows above and below it; give one grid",
    );
  }
  const counts = countsIn(block);
  const labelled = counts ? block.slice(1) : block;
  const rows = withoutLabels(labelled);
  const above: TypedLine | undefined = written[first - 1];
  const below: TypedLine | undefined = written[last + 1];
  for (const line of [above, below]) {
    if (line && couldBeRow(line, rows)) {
      refuseAt(
        line,
        "could be a row of the grid or a remark; mend it or remove it",
      );
    }
  }
  // Blank lines stay, as they may be rows of blank cells.
  const blanks = lines.filter((line) =>
    !isWritten(line) && line.number > (above?.number ?? 0) &&
    line.number < (below?.number ?? Infinity)
  );
  return {
    lines: [...rows, ...blanks].sort((a, b) => a.number - b.number),
    around: written.toSpliced(first, block.length).map(({ text }) => text)
      .concat(counts ?? []),
    hasLabels: rows.length < labelled.length || rows[0] !== labelled[0],
  };
}

/** A Markdown table must have a heading, so one with nothing to say is empty. */
function withoutEmptyHeading(
  lines: readonly TypedLine[],
): readonly TypedLine[] {
  const [heading, other] = lines.filter(({ text }) => /\|\s+\|/.test(text));
  const at = lines.indexOf(heading);
  const isEmpty = heading && !other && signsIn(heading).length === 0 &&
    /^\s*\| ?:?-/.test(lines[at + 1]?.text);
  return isEmpty ? lines.toSpliced(at, 1) : lines;
}

/** Dashes are a row only if they are as long as one, and could stand for cells. */
function withoutFrames(lines: readonly TypedLine[]): TypedLine[] {
  const isDrawn = (line: TypedLine): boolean => {
    const signs = signsIn(line);
    return signs.length > 0 && signs.every((sign) => FRAME.test(sign));
  };
  const others = lines.filter((line) => isWritten(line) && !isDrawn(line));
  const rows = others.filter(rowTest(others)).map(signsIn);
  const lengths = new Set(rows.map(({ length }) => length));
  const used = new Set(rows.flat());
  const hasNumbers = [..."12345678"].some((digit) => used.has(digit));
  const isRow = (line: TypedLine): boolean => {
    const signs = signsIn(line);
    const mayCover = hasNumbers && !line.text.includes("-|-");
    return lengths.has(signs.length) &&
      signs.every((sign) => used.has(sign) || mayCover && "-_".includes(sign));
  };
  const frames = lines.filter((line) => isDrawn(line) && !isRow(line));
  if (hasNumbers && frames.length === 1) {
    checkLoneFrame(frames[0], lines, lengths);
  }
  const dropped = new Set(frames);
  return lines.filter((line) => !BRACKET.test(line.text) && !dropped.has(line));
}

/** Frames come in pairs or under a heading. One sign for each cell may be a row. */
function checkLoneFrame(
  line: TypedLine,
  lines: readonly TypedLine[],
  rowLengths: ReadonlySet<number>,
): void {
  const signs = signsIn(line);
  const written = lines.filter(isWritten);
  const above: TypedLine | undefined = written[written.indexOf(line) - 1];
  const isUnderline = above && (isLabelLine(above) || !rowTest(written)(above));
  const mayBeRow = rowLengths.has(signs.length) && new Set(signs).size === 1 &&
    "+=~".includes(signs[0]);
  if (!mayBeRow || isUnderline) return;
  refuseAt(line, "could be a row or a frame; write H or F, or remove it");
}

function lettersIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}/gu));
}

/** Tells rows from words. A letter is a sign if it is a usual one, or is in several rows. */
function rowTest(lines: readonly TypedLine[]): (line: TypedLine) => boolean {
  const letters = lines.map(({ text }) => lettersIn(text))
    .filter(({ size }) => size < MAX_LETTERS).flatMap((set) => [...set]);
  const isSign = (letter: string): boolean =>
    !!habitOf(letter) ||
    letters.indexOf(letter) < letters.lastIndexOf(letter);
  const rows = new Set(lines.filter((line, at) => {
    if (isSizeLine(line.text)) return isSizeLikeRow(lines, at);
    if (isLabelLine(line)) return true;
    const text = line.text.replace(/^\s*(row )?\w{1,3}[:)](?=\s*\S)/i, "");
    const words = text.match(/\p{L}{2,}/gu) ?? [];
    return !CHATTER.test(text) && lettersIn(text).size <= MAX_LETTERS &&
      [...lettersIn(words.join(""))].every(isSign);
  }));
  return (line) => rows.has(line);
}

/** Where x is a sign, `01x10` is a row: it is as long as one, and is not their size. */
function isSizeLikeRow(lines: readonly TypedLine[], at: number): boolean {
  const { text } = lines[at];
  const { length } = signsIn(lines[at]);
  const { width, height } = headerIn([text]).size!;
  const isAsLong = (line?: TypedLine): boolean =>
    !!line && signsIn(line).length === length;
  return !/[9/×]/.test(text) && (isAsLong(lines[at - 1]) ||
    isAsLong(lines[at + 1]) && width !== length && height !== length);
}

/** Programming exercises start with a line like `3 5 2`. Returns it as a size. */
function countsIn(
  [{ text }, ...rows]: readonly TypedLine[],
): string | undefined {
  const counts = text.trim().split(/[ ,]+/).map(Number);
  const width = Math.max(...rows.map((row) => signsIn(row).length));
  const isCounts = [2, 3].includes(counts.length) && counts.length !== width &&
    [rows.length, width].every((side) => counts.slice(0, 2).includes(side));
  return isCounts ? counts.join("x") : undefined;
}

/** Whether a remark has a whole row in it, or is a row but for a slip. */
function couldBeRow(line: TypedLine, rows: readonly TypedLine[]): boolean {
  if (isSizeLine(line.text) || CHATTER.test(line.text)) return false;
  const used = new Set([..."012345678", ...rows.flatMap(signsIn)]);
  const width = Math.max(...rows.map((row) => signsIn(row).length));
  const signs = signsIn(line);
  let run = 0;
  return signs.some((sign) =>
    (run = used.has(sign) ? run + 1 : 0) >= Math.max(width, 3)
  ) ||
    signs.length === width &&
      signs.filter((sign) => used.has(sign)).length * 2 > width;
}
