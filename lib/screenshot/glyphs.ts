import type { Box } from "./box.ts";
import type { Plane } from "./edges.ts";
import type { Lattice } from "./lattice.ts";
import { type RuledLines, rulingThrough } from "./period.ts";

/** A small shape that stands alone, as a digit does: its centre and its size. */
export type Glyph = Readonly<{ x: number; y: number; height: number }>;

/** A lattice, and the cells of it that hold the glyphs that suggested it. */
export type GlyphLattice = Readonly<{ lattice: Lattice; cells: Box }>;

type Outline = {
  left: number;
  right: number;
  top: number;
  bottom: number;
  joined?: Outline;
};
type Run = Readonly<{ from: number; to: number; outline: Outline }>;
type Places = Map<Glyph, readonly [column: number, row: number]>;

/** The least change of brightness along an outline. */
const SHARP = 32;
const SHORTEST = 7;
/** The least and the most that a cell measures, in heights of its digit. */
const [TIGHTEST, LOOSEST] = [1.05, 8];
const MOST_OBLONG = 2;
const MOST_GLYPHS = 4000;

/** Finds the outlines that are upright and small enough to be a digit's. */
export function glyphsIn({ levels, length, breadth }: Plane): Glyph[] {
  const outlines: Outline[] = [];
  let above: Run[] = [];
  for (let y = 1; y < breadth; y++) {
    const runs: Run[] = [];
    for (let x = 1, at = y * length + 1, from = 0, next = 0; x <= length; x++) {
      const isSharp = x < length && Math.abs(levels[at] - levels[at - 1]) +
              Math.abs(levels[at] - levels[at - length]) >= SHARP;
      at++;
      if (isSharp) from ||= x;
      if (isSharp || !from) continue;
      const outline = { left: from, right: x, top: y, bottom: y + 1 };
      while (next < above.length && above[next].to < from) next++;
      for (let i = next; i < above.length && above[i].from <= x; i++) {
        join(above[i].outline, outline);
      }
      runs.push({ from, to: x, outline });
      from = 0;
    }
    for (const { outline } of above) {
      const { left, right, top, bottom, joined } = outline;
      const [width, height] = [right - left, bottom - top];
      if (!joined && height >= SHORTEST && width < 1.1 * height) {
        outlines.push(outline);
      }
    }
    above = runs;
  }
  return outlines.slice(0, MOST_GLYPHS).map(({ left, right, top, bottom }) => ({
    x: (left + right - 1) / 2,
    y: (top + bottom - 1) / 2,
    height: bottom - top - 1,
  }));
}

function join(earlier: Outline, outline: Outline): void {
  while (earlier.joined) {
    // Skipping a link each time keeps the chains short.
    earlier.joined = earlier.joined.joined ?? earlier.joined;
    earlier = earlier.joined;
  }
  if (earlier === outline) return;
  earlier.joined = outline;
  outline.left = Math.min(outline.left, earlier.left);
  outline.right = Math.max(outline.right, earlier.right);
  outline.top = Math.min(outline.top, earlier.top);
}

/**
 * Returns the lattices on which glyphs of one size stand, the fullest first.
 * Digits stand on one even where no line parts the cells.
 */
export function glyphLattices(glyphs: readonly Glyph[]): GlyphLattice[] {
  const peers = new Map(glyphs.map((it) => [it, peersOf(it, glyphs)]));
  const found: Places[] = [];
  const placed = new Set<Glyph>();
  for (const [glyph, near] of peers) {
    if (placed.has(glyph)) continue;
    const stepAlong = (along: "x" | "y", across: "x" | "y"): number =>
      Math.min(
        ...near
          .filter((it) =>
            Math.abs(it[across] - glyph[across]) < glyph.height / 4
          )
          .map((it) => Math.abs(it[along] - glyph[along])),
      );
    const steps = [stepAlong("x", "y"), stepAlong("y", "x")];
    const [least, most] = [Math.min(...steps), Math.max(...steps)];
    // Letters in a word stand closer.
    if (least < TIGHTEST * glyph.height || !(most < MOST_OBLONG * least)) {
      continue;
    }
    const places = placesFrom(glyph, steps, peers);
    if (places.size < 4) continue;
    found.push(places);
    for (const it of places.keys()) placed.add(it);
  }
  return found.sort((a, b) => b.size - a.size).map(fitted);
}

function peersOf(glyph: Glyph, glyphs: readonly Glyph[]): Glyph[] {
  const { x, y, height } = glyph;
  return glyphs.filter((it) =>
    Math.abs(it.y - y) < LOOSEST * height &&
    Math.abs(it.x - x) < LOOSEST * height &&
    Math.abs(it.height - height) <= 1 + height / 10 && it !== glyph
  );
}

/** Numbers the glyphs that can be reached from one by a step or two at a time. */
function placesFrom(
  first: Glyph,
  [across, down]: readonly number[],
  peers: ReadonlyMap<Glyph, readonly Glyph[]>,
): Places {
  const places: Places = new Map([[first, [0, 0]]]);
  for (const [glyph, [column, row]] of places) {
    for (const peer of peers.get(glyph)!) {
      if (places.has(peer)) continue;
      const [x, y] = [(peer.x - glyph.x) / across, (peer.y - glyph.y) / down];
      const isStep = (it: number): boolean =>
        Math.abs(it) < 2.5 && Math.abs(it - Math.round(it)) < 0.13;
      if (!isStep(x) || !isStep(y)) continue;
      places.set(peer, [column + Math.round(x), row + Math.round(y)]);
    }
  }
  return places;
}

function fitted(places: Places): GlyphLattice {
  const along = (axis: number): [RuledLines, number, number] => {
    const centres = [...places].map(([glyph, place]) => ({
      index: place[axis],
      at: axis === 0 ? glyph.x : glyph.y,
    }));
    const indices = centres.map(({ index }) => index);
    const first = Math.min(...indices);
    return [rulingThrough(centres), first, Math.max(...indices) + 1 - first];
  };
  const [[x, left, width], [y, top, height]] = [along(0), along(1)];
  return { lattice: [x, y], cells: { left, top, width, height } };
}
