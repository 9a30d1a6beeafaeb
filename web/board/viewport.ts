import { clamp } from "../../lib/base/clamp.ts";
import {
  areaOf,
  type Cell,
  type Point,
  pointOf,
  type Size,
} from "../../lib/engine/grid.ts";
import { byId } from "../dom.ts";

/** A block of cells. */
export type Block = Point & Size;

/** A board of more cells than this has nodes only around what is in sight. */
const HUGE_AREA = 2500;
/** That block moves by this many cells at a time, and keeps as many to spare. */
const STRIDE = 6;
/** A board that is larger or longer than any level starts with cells that can be hit. */
const LEVEL_LIMITS = { area: 600, side: 30 };

/** The sides of a cell, in pixels. */
const SIDES = { leastOfHuge: 14, ofLarge: 22, roomy: 34, usual: 46, most: 80 };

/** Says whether a board is shown upright, as a wide one is on a phone. */
export function turns({ width, height }: Size): boolean {
  // Unlike `innerWidth`, a media query does not make the browser lay out the page.
  const cramped = `(width < ${
    width * SIDES.roomy
  }px) and (aspect-ratio < 0.72)`;
  return width > height && matchMedia(cramped).matches;
}

/** How large the cells are, and which of them are in sight. */
export class Viewport {
  #game = byId("game");
  #stage = byId("stage");
  #frame = byId("frame");
  #extent = byId("extent");
  #size: Size = { width: 1, height: 1 };
  /** The player's cell size, or 0 for a board that fits. */
  #chosenSide = 0;
  /** The side that was zoomed to. It counts only where it is above `#fittingSide`. */
  #zoomedSide = 0;
  #fittingSide = 0;
  #side = 0;
  /** The least height that the board has had, so that it does not grow back after each long message. */
  #room = Infinity;
  /** The middle of what is in sight, in cells. Once the window has changed, it is too late to ask. */
  #middle: Point = { x: 0, y: 0 };
  #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#frame.onscroll = () => {
      this.#noteMiddle();
      onChange();
    };
    new ResizeObserver(() => {
      this.#resize();
      this.#noteMiddle();
    }).observe(this.#stage);
  }

  get isZoomed(): boolean {
    return this.#side > this.#fittingSide;
  }

  /** Whether the cells are large enough that nobody needs to zoom in. */
  get isRoomy(): boolean {
    return !this.isZoomed && this.#side >= SIDES.roomy;
  }

  show(size: Size, chosenSide: number): void {
    this.#size = { width: size.width, height: size.height };
    this.#chosenSide = chosenSide;
    const isLarge = areaOf(size) > LEVEL_LIMITS.area ||
      Math.max(size.width, size.height) > LEVEL_LIMITS.side;
    this.#zoomedSide = chosenSide || (isLarge ? SIDES.ofLarge : 0);
    this.refit();
  }

  /** Shows rows as columns, at the same zoom and about the same cells. */
  turn(): void {
    this.#size = { width: this.#size.height, height: this.#size.width };
    this.#middle = { x: this.#middle.y, y: this.#middle.x };
    this.reframe();
  }

  /** Suits a new window, and keeps the same cells in its middle. */
  reframe(): void {
    this.refit();
    const { width, height } = this.#sight;
    this.#frame.scrollTo(
      (this.#middle.x - width / 2) * this.#side,
      (this.#middle.y - height / 2) * this.#side,
    );
  }

  /** Gives the board all the room that there is. */
  refit(): void {
    this.#room = Infinity;
    const { style } = this.#game;
    style.setProperty("--columns", `${this.#size.width}`);
    style.setProperty("--rows", `${this.#size.height}`);
    style.setProperty("--most", `${this.#chosenSide || SIDES.usual}px`);
    style.setProperty(
      "--zoomed",
      `${Math.max(this.#zoomedSide, this.#leastSide)}px`,
    );
    this.#resize();
  }

  fitWhole(): void {
    this.#zoomedSide = 0;
    this.refit();
  }

  /** Returns as much of a change of scale as the limits of a cell's size allow. */
  limit(scale: number): number {
    return clamp(
      scale,
      this.#fittingSide / this.#side,
      SIDES.most / this.#side,
    );
  }

  /** Scales the board, and puts what was at `from` in the window at `to`. */
  zoom(scale: number, from: Point, to = from): void {
    const before = this.#extent.getBoundingClientRect();
    // Small turns of a wheel add up, though each is less than a pixel.
    const side = Math.max(this.#zoomedSide, this.#side) * scale;
    this.#zoomedSide = side > this.#fittingSide
      ? Math.min(side, SIDES.most)
      : 0;
    this.refit();
    const after = this.#extent.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#frame.scrollBy(
      after.x + (from.x - before.x) * growth - to.x,
      after.y + (from.y - before.y) * growth - to.y,
    );
  }

  /** Scales the board about a cell, or about the centre if that is out of sight. */
  zoomAt(cell: Cell, scale: number): void {
    const frame = this.#frame.getBoundingClientRect();
    const seen = this.#sight;
    const { x, y } = pointOf(this.#size, cell);
    const [across, down] = [x + 0.5 - seen.x, y + 0.5 - seen.y];
    const isSeen = across > 0 && across < seen.width && down > 0 &&
      down < seen.height;
    this.zoom(scale, {
      x: frame.x + (isSeen ? across : seen.width / 2) * this.#side,
      y: frame.y + (isSeen ? down : seen.height / 2) * this.#side,
    });
  }

  /** Returns the cells that need nodes. */
  blockToDraw(): Block {
    const size = this.#size;
    if (areaOf(size) <= HUGE_AREA) return { x: 0, y: 0, ...size };
    const seen = this.#sight;
    const cover = (from: number, span: number, all: number): number[] => {
      const count = Math.min(all, Math.ceil(span) + 3 * STRIDE);
      const first = (Math.floor(from / STRIDE) - 1) * STRIDE;
      return [clamp(first, 0, all - count), count];
    };
    const [x, width] = cover(seen.x, seen.width, size.width);
    const [y, height] = cover(seen.y, seen.height, size.height);
    return { x, y, width, height };
  }

  /** Centres the frame on `cells` if more than `slack` of one is out of sight. */
  bringIntoView(cells: readonly Cell[], slack = 0): void {
    const mayScroll = this.isZoomed || this.#leastSide > 0;
    if (!mayScroll || cells.length === 0) return;
    const seen = this.#sight;
    const offset = (axis: keyof Point, span: number): number => {
      const places = cells.map((cell) => pointOf(this.#size, cell)[axis]);
      const start = places.reduce((a, b) => Math.min(a, b));
      const end = places.reduce((a, b) => Math.max(a, b)) + 1;
      const from = seen[axis];
      if (start + slack >= from && end - slack <= from + span) return from;
      return (start + end - span) / 2;
    };
    this.#frame.scrollTo(
      offset("x", seen.width) * this.#side,
      offset("y", seen.height) * this.#side,
    );
    // A phone may resize the window as it loads, before any scroll event.
    this.#noteMiddle();
  }

  get #leastSide(): number {
    return areaOf(this.#size) > HUGE_AREA ? SIDES.leastOfHuge : 0;
  }

  /** The part of the board that the frame shows, in fractions of cells. */
  get #sight(): Block {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#frame;
    const side = this.#side;
    return {
      x: scrollLeft / side,
      y: scrollTop / side,
      width: clientWidth / side,
      height: clientHeight / side,
    };
  }

  #noteMiddle(): void {
    const { x, y, width, height } = this.#sight;
    this.#middle = { x: x + width / 2, y: y + height / 2 };
  }

  #resize(): void {
    const wasZoomed = this.isZoomed;
    const { width, height } = this.#stage.getBoundingClientRect();
    this.#room = Math.min(this.#room, height);
    const fitting = Math.min(
      width / this.#size.width,
      this.#room / this.#size.height,
      this.#chosenSide || SIDES.usual,
    );
    this.#fittingSide = inDevicePixels(Math.max(fitting, this.#leastSide, 1));
    this.#side = Math.max(this.#fittingSide, inDevicePixels(this.#zoomedSide));
    this.#game.style.setProperty("--cell", `${this.#side}px`);
    this.#frame.classList.toggle("scrolls", this.#side > fitting);
    // The zoom buttons come and go, and with them some of the room.
    if (this.isZoomed !== wasZoomed) this.#room = Infinity;
    this.#onChange();
  }
}

/** Rounds down to a length that the screen can draw sharply. */
function inDevicePixels(length: number): number {
  return Math.floor(length * devicePixelRatio) / devicePixelRatio;
}
