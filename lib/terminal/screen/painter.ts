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

/** The SGR parameter in force for each aspect of a pen. */
const AFTER_RESET = { text: "", ground: "", weight: "22", reverse: "27" };

type Mode = keyof typeof AFTER_RESET;

function isSamePen(a: Pen, b: Pen): boolean {
  return a === b || a.text === b.text && a.ground === b.ground &&
      a.isBold === b.isBold && a.isStriking === b.isStriking;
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
  #modes = { ...AFTER_RESET };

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
    const isWhole = size?.width !== width || size.height !== height;
    let output = isWhole ? this.#clear() : "";
    for (const run of this.#order(next, isWhole ? undefined : this.#shown)) {
      for (const place of run) output += this.#draw(next, place);
    }
    this.#shown = next;
    if (output.length < SYNC_FROM_BYTES) return output;
    return BEGIN_SYNC + output + END_SYNC;
  }

  #clear(): string {
    this.#at = undefined;
    this.#modes = { ...AFTER_RESET };
    return RESET + eraseScreen;
  }

  /** Splits the changed places in two: those in the current pen go first. */
  #order(next: Canvas, shown?: Canvas): number[][] {
    const changed: number[] = [];
    for (let place = 0; place < next.glyphs.length; place++) {
      const isSame = shown?.glyphs[place] === next.glyphs[place] &&
        isSamePen(shown.pens[place], next.pens[place]);
      if (!isSame && next.glyphs[place] !== "") changed.push(place);
    }
    const middle = changed.length >> 1;
    const last = changed.at(-1);
    const isCursorMove = last !== undefined && changed.length <= 6;
    if (!isCursorMove) return [changed];
    const cost = (place: number): number =>
      this.#changesFor(next.pens[place], "x").join().length;
    const halves = [changed.slice(0, middle), changed.slice(middle)];
    return cost(last) < cost(changed[0]) ? halves.reverse() : halves;
  }

  #draw({ size, glyphs, pens }: Canvas, place: number): string {
    const wanted = glyphs[place];
    const isPlain = wanted <= "~";
    const glyph = this.#look.isAscii && !isPlain ? "?" : wanted;
    const changes = this.#changesFor(pens[place], glyph);
    for (const [mode, code] of changes) this.#modes[mode] = code;
    const codes = changes.map(([, code]) => code).join(";");
    const output = this.#moveTo(place, size.width) +
      (codes && `\x1b[${codes}m`) + glyph;
    // Terminals differ on where a wide glyph or the last column leaves the cursor.
    const isSure = glyphs[place + 1] !== "" && (place + 1) % size.width > 0;
    this.#at = isSure ? place + 1 : undefined;
    return output;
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

  #changesFor(
    pen: Pen,
    glyph: string,
  ): [Mode, string][] {
    const { depth } = this.#look;
    const changes: [Mode, string][] = [];
    const want = (mode: Mode, code: string): void => {
      if (this.#modes[mode] !== code) changes.push([mode, code]);
    };
    if (depth === "none") want("reverse", pen.isStriking ? "7" : "27");
    else want("ground", colourCode(pen.ground, "ground", depth));
    if (glyph === " ") return changes;
    // With 16 colours, many terminals show bold as a brighter colour.
    if (depth !== "16") want("weight", pen.isBold ? "1" : "22");
    if (depth === "none") return changes;
    const text = depth === "16" ? legibleIn16(pen.text, pen.ground) : pen.text;
    want("text", colourCode(text, "text", depth));
    return changes;
  }
}
