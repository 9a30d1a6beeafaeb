import { clamp } from "../../base/clamp.ts";
import type { Point } from "../../engine/grid.ts";
import type { SheetLayout, Stop } from "./layout.ts";

/** How far Up and Down scroll through text that has no control. */
const SCROLL_LINES = 2;
/** Lines kept in view beyond the focus, so that its heading shows. */
const MARGIN = 1;

function nearest(stops: readonly Stop[], { x, y }: Point): Stop | undefined {
  const byDistance = (a: Stop, b: Stop): number =>
    Math.abs(a.top - y) - Math.abs(b.top - y) ||
    Math.abs(a.x - x) - Math.abs(b.x - x);
  return stops.toSorted(byDistance).at(0);
}

/** How far a sheet is scrolled, and which of the controls in view has the focus. */
export class Focus {
  /** The first line in view. */
  first = 0;
  stop?: Stop;
  #layout: SheetLayout = { lines: [], stops: [] };
  #rows = 1;

  /** Follows the sheet as it is now, with `rows` of its lines in view. */
  update(layout: SheetLayout, rows: number): void {
    const isResized = rows !== this.#rows;
    this.#layout = layout;
    this.#rows = rows;
    const same = layout.stops.find(({ id }) => id === this.stop?.id);
    if (same && isResized) return this.moveTo(same);
    this.scroll(0);
  }

  /** Starts at a leading choice or field, or else at the obvious thing to do. */
  reset(): void {
    this.first = 0;
    const stops = this.#inView;
    const [top] = stops;
    const primary = stops.find(({ isPrimary }) => isPrimary);
    this.stop = top?.choice || top?.field ? top : primary ?? top;
  }

  moveTo(stop: Stop | undefined): void {
    if (!stop) return;
    this.stop = stop;
    const wanted = Math.min(
      Math.max(this.first, stop.bottom + MARGIN + 1 - this.#rows),
      stop.top - MARGIN,
    );
    this.scroll(wanted - this.first);
  }

  /** Scrolls. If the focus goes out of view, the nearest control in view takes it. */
  scroll(lines: number): void {
    const last = Math.max(0, this.#layout.lines.length - this.#rows);
    this.first = clamp(this.first + lines, 0, last);
    const { id, x = 0, top: y = lines < 0 ? Infinity : 0 } = this.stop ?? {};
    const stops = this.#inView;
    this.stop = stops.find((stop) => stop.id === id) ??
      nearest(stops, { x, y: Math.min(y, this.first + this.#rows) });
  }

  /** Goes a page up or down, or with `Infinity` to an end. */
  turn(pages: number): void {
    const lines = pages * Math.max(1, this.#rows - 1);
    const top = this.stop?.top ?? this.first;
    this.scroll(lines);
    const y = clamp(top + lines, this.first, this.first + this.#rows);
    this.stop = nearest(this.#inView, { x: 0, y });
  }

  /** Goes to the next line with a control, but scrolls past no text unseen. */
  moveDown(step: 1 | -1): void {
    const { stops, lines } = this.#layout;
    const { x = 0, top: y = this.first } = this.stop ?? {};
    const ahead = stops.filter(({ top }) => (top - y) * step > 0);
    const next = nearest(ahead, { x, y });
    if (next && this.#isInView(next, SCROLL_LINES)) this.moveTo(next);
    else if (lines.length <= this.#rows) this.turn(-step * Infinity);
    else this.scroll(step * SCROLL_LINES);
  }

  /** Goes to the next control in reading order. */
  moveOn(step: 1 | -1): void {
    const { stops } = this.#layout;
    const at = this.stop ? stops.indexOf(this.stop) + step : 0;
    this.moveTo(stops.at(at % stops.length));
  }

  get #inView(): Stop[] {
    return this.#layout.stops.filter((stop) => this.#isInView(stop));
  }

  #isInView({ top, bottom }: Stop, slack = 0): boolean {
    return bottom >= this.first - slack &&
      top < this.first + this.#rows + slack;
  }
}
