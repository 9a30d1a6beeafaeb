import { cursorTo, eraseScreen } from "@cliffy/ansi/ansi-escapes";
import type { Point } from "../../engine/grid.ts";
import type { Canvas, Pen } from "./canvas.ts";
import { colourCode, legibleIn16 } from "./colour.ts";
import type { Look } from "./look.ts";

const RESET = "\x1b[0m";
const BEGIN_SYNC = "\x1b[?2026h";
const END_SYNC = "\x1b[?2026l";

/** Neighbouring places of one row, all in one pen. */
type PenRun = Readonly<{ at: Point; glyphs: readonly string[]; pen: Pen }>;

function moveTo({ x, y }: Point): string {
  return cursorTo(x + 1, y + 1);
}

function isSamePen(a: Pen, b: Pen): boolean {
  return a.text === b.text && a.ground === b.ground &&
    a.isBold === b.isBold && a.isStriking === b.isStriking;
}

/** Returns the sequence that takes up a pen, whatever was in force. */
function sequenceOf(pen: Pen, { depth }: Look): string {
  const codes = ["0"];
  // With 16 colours, many terminals show bold as a brighter colour.
  if (pen.isBold && depth !== "16") codes.push("1");
  if (depth === "none") {
    if (pen.isStriking) codes.push("7");
  } else {
    const text = depth === "16" ? legibleIn16(pen.text, pen.ground) : pen.text;
    codes.push(colourCode(text, "text", depth));
    codes.push(colourCode(pen.ground, "ground", depth));
  }
  return `\x1b[${codes.join(";")}m`;
}

function changedRuns({ size, glyphs, pens }: Canvas, shown?: Canvas): PenRun[] {
  const isChanged = (place: number): boolean =>
    shown?.glyphs[place] !== glyphs[place] ||
    !isSamePen(shown.pens[place], pens[place]);
  const goesOn = (place: number): boolean => {
    if (place % size.width === 0) return false;
    if (glyphs[place] === "") return true;
    // A run stops after a wide glyph, as terminals differ on how wide that is.
    return glyphs[place - 1] !== "" && isChanged(place) &&
      isSamePen(pens[place], pens[place - 1]);
  };
  const runs: PenRun[] = [];
  for (let place = 0, end = 1; place < glyphs.length; place = end++) {
    if (!isChanged(place)) continue;
    while (goesOn(end)) end++;
    const at = { x: place % size.width, y: Math.floor(place / size.width) };
    runs.push({ at, glyphs: glyphs.slice(place, end), pen: pens[place] });
  }
  return runs;
}

/** Returns the output that turns the frame on screen into the next. */
export class Painter {
  #look: Look;
  #shown?: Canvas;
  /** A frame has hundreds of runs, in a few pens. */
  #sequences = new Map<string, string>();

  constructor(look: Look) {
    this.#look = look;
  }

  /** Makes the next paint a whole one. */
  forget(): void {
    this.#shown = undefined;
  }

  paint(next: Canvas): string {
    const { width, height } = this.#shown?.size ?? {};
    const isSameSize = width === next.size.width && height === next.size.height;
    const shown = isSameSize ? this.#shown : undefined;
    this.#shown = next;
    const runs = changedRuns(next, shown).map((run) => this.#draw(run));
    const rest = moveTo(next.cursor);
    if (shown && runs.length === 0 && rest === moveTo(shown.cursor)) return "";
    const clear = shown ? "" : RESET + eraseScreen;
    return BEGIN_SYNC + clear + runs.join("") + rest + END_SYNC;
  }

  #draw({ at, glyphs, pen }: PenRun): string {
    const shown = this.#look.isAscii
      ? glyphs.map((glyph) => /^[ -~]$/.test(glyph) ? glyph : "?")
      : glyphs;
    const name = `${pen.text} ${pen.ground} ${pen.isBold} ${pen.isStriking}`;
    const sequence = this.#sequences.get(name) ?? sequenceOf(pen, this.#look);
    this.#sequences.set(name, sequence);
    return moveTo(at) + sequence + shown.join("");
  }
}
