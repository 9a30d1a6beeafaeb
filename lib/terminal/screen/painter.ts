import {
  cursorBackward,
  cursorForward,
  cursorTo,
  eraseScreen,
} from "@cliffy/ansi/ansi-escapes";
import type { Canvas, Pen } from "./canvas.ts";
import { colourCode, legibleIn16 } from "./colour.ts";
import type { Look } from "./look.ts";

const RESET = "\x1b[0m";
const BEGIN_SYNC = "\x1b[?2026h";
const END_SYNC = "\x1b[?2026l";
/** Output shorter than this arrives in one piece, so it cannot tear. */
const SYNC_FROM_BYTES = 256;

/** A pen as SGR parameters. The last two mean nothing on a blank. */
type Codes = readonly [ground: string, weight: string, text: string];

/** Neighbouring places of one row, all in one pen. */
type Run = Readonly<{ place: number; end: number; text: string; pen: Pen }>;

function isSamePen(a: Pen, b: Pen): boolean {
  return a === b || a.text === b.text && a.ground === b.ground &&
      a.isBold === b.isBold && a.isStriking === b.isStriking;
}

function codesOf(pen: Pen, { depth }: Look): Codes {
  const weight = pen.isBold ? "1" : "22";
  if (depth === "none") return [pen.isStriking ? "7" : "27", weight, ""];
  const ground = colourCode(pen.ground, "ground", depth);
  if (depth !== "16") {
    return [ground, weight, colourCode(pen.text, "text", depth)];
  }
  // With 16 colours, many terminals show bold as a brighter colour.
  return [
    ground,
    "22",
    colourCode(legibleIn16(pen.text, pen.ground), "text", depth),
  ];
}

function changedRuns({ size, glyphs, pens }: Canvas, shown?: Canvas): Run[] {
  const isChanged = (place: number): boolean =>
    shown?.glyphs[place] !== glyphs[place] ||
    !isSamePen(shown.pens[place], pens[place]);
  const runs: Run[] = [];
  for (let place = 0; place < glyphs.length; place++) {
    if (!isChanged(place)) continue;
    const pen = pens[place];
    let end = place + 1;
    // A run stops after a wide glyph, as terminals differ on how wide that is.
    const goesOn = (at: number): boolean =>
      at % size.width > 0 && glyphs[at - 1] !== "" && pens[at] === pen &&
      (glyphs[at] === "" || isChanged(at));
    while (goesOn(end)) end++;
    runs.push({ place, end, text: glyphs.slice(place, end).join(""), pen });
    place = end - 1;
  }
  return runs;
}

/**
 * Returns the least output that turns the frame on screen into the next. It
 * remembers where the terminal's cursor and colours were left.
 */
export class Painter {
  #look: Look;
  #shown?: Canvas;
  /** The place at which the next glyph would land, where that is known. */
  #at?: number;
  #inForce: string[] = [];
  #codes = new WeakMap<Pen, Codes>();

  constructor(look: Look) {
    this.#look = look;
  }

  /** Makes the next paint a whole one. */
  forget(): void {
    this.#shown = undefined;
  }

  paint(next: Canvas): string {
    const { width, height } = next.size;
    const { size } = this.#shown ?? {};
    let output = size?.width === width && size.height === height
      ? ""
      : this.#clear();
    const runs = changedRuns(next, this.#shown);
    // A cursor move is two runs, and one of them often suits the colours in force.
    const cost = (run: Run): number => this.#wanted(run).join("").length;
    if (runs.length === 2) runs.sort((a, b) => cost(a) - cost(b));
    for (const run of runs) output += this.#draw(run, next);
    this.#shown = next;
    if (output.length < SYNC_FROM_BYTES) return output;
    return BEGIN_SYNC + output + END_SYNC;
  }

  #clear(): string {
    this.#shown = this.#at = undefined;
    this.#inForce = ["27", "22", ""];
    return RESET + eraseScreen;
  }

  /** Returns a run's codes, with "" for those in force or of no effect. */
  #wanted({ pen, text }: Run): string[] {
    let codes = this.#codes.get(pen);
    if (!codes) this.#codes.set(pen, codes = codesOf(pen, this.#look));
    return codes.slice(0, text.trim() ? 3 : 1)
      .map((code, at) => code === this.#inForce[at] ? "" : code);
  }

  #draw(run: Run, { size: { width }, glyphs }: Canvas): string {
    const wanted = this.#wanted(run);
    wanted.forEach((code, at) => this.#inForce[at] = code || this.#inForce[at]);
    const codes = wanted.filter(Boolean).join(";");
    const move = this.#moveTo(run.place, width);
    const isSure = run.end % width > 0 && glyphs[run.end - 1] !== "";
    this.#at = isSure ? run.end : undefined;
    const text = this.#look.isAscii
      ? run.text.replace(/[^ -~]/gu, "?").padEnd(run.end - run.place, "?")
      : run.text;
    return move + (codes && `\x1b[${codes}m`) + text;
  }

  #moveTo(place: number, width: number): string {
    const from = this.#at;
    const row = Math.floor(place / width);
    if (from === place) return "";
    if (from === undefined || Math.floor(from / width) !== row) {
      return cursorTo(place % width + 1, row + 1);
    }
    return from < place
      ? cursorForward(place - from)
      : cursorBackward(from - place);
  }
}
