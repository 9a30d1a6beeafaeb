import type { CellView, View } from "../lib/controller/view.ts";
import { type Cell, pointOf, type Size } from "../lib/engine/grid.ts";
import { drawCell, isSameCell } from "./cell.ts";
import { byId, element } from "./dom.ts";

/** From this many cells, the browser skips the rows that are out of sight. */
const HUGE_AREA = 2500;

/** The board as an ARIA grid, in which only the cells that changed are touched. */
export class Grid {
  readonly node = byId("grid");
  #frame = byId("frame");
  #size: Size = { width: 0, height: 0 };
  #showsZeros = false;
  #nodes: HTMLElement[] = [];
  #drawn: CellView[] = [];
  #pressed: HTMLElement[] = [];
  /** The one tab stop. */
  #cursor?: HTMLElement;

  draw({ board, cursor, settings, timeline, effect }: View): void {
    const { width, height } = board;
    const isNew = width !== this.#size.width || height !== this.#size.height;
    if (isNew) this.#build({ width, height });
    if (settings.zeros !== this.#showsZeros) this.#drawn = [];
    this.#showsZeros = settings.zeros;
    const lit: Cell[] = [];
    this.#nodes.forEach((node, cell) => {
      const next = board.at(cell);
      const last = this.#drawn[cell];
      if (isSameCell(next, last)) return;
      if (next.highlight && next.highlight !== last?.highlight) lit.push(cell);
      const { x, y } = pointOf(board, cell);
      drawCell(node, next, `row ${y + 1}, column ${x + 1}`, settings.zeros);
      this.#drawn[cell] = next;
    });
    // The player's own moves never scroll the board from under the pointer.
    const isLed = this.#moveCursor(cursor) && (isNew || timeline || !effect);
    if (lit.length > 0) this.#bringIntoView(lit);
    else if (isLed) this.#bringIntoView([cursor]);
  }

  /** Focuses the cursor. Only a keyboard needs it scrolled into view. */
  focus(scrolls: boolean): void {
    this.#cursor?.focus({ preventScroll: true });
    if (scrolls) this.#cursor?.scrollIntoView({ block: "nearest" });
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    const node = (target as Element | null)?.closest?.("[role=gridcell]");
    return node ? this.#nodes.indexOf(node as HTMLElement) : undefined;
  }

  isNumber(cell: Cell): boolean {
    return typeof this.#drawn[cell].tile === "number";
  }

  /** Shows these cells held down, and lets the others up. */
  press(cells: readonly Cell[]): void {
    for (const node of this.#pressed) node.classList.remove("pressed");
    this.#pressed = cells.map((cell) => this.#nodes[cell])
      .filter((node) => node.matches(".covered,.question"));
    for (const node of this.#pressed) node.classList.add("pressed");
  }

  #build(size: Size): void {
    const { width, height } = this.#size = size;
    const cell = (): Node => element("div", { role: "gridcell" });
    const row = element(
      "div",
      { role: "row" },
      ...Array.from({ length: width }, cell),
    );
    this.node.replaceChildren(
      ...Array.from({ length: height }, () => row.cloneNode(true)),
    );
    this.node.className = width * height < HUGE_AREA ? "" : "huge";
    byId("game").style.cssText = `--columns:${width};--rows:${height}`;
    this.#nodes = [...this.node.querySelectorAll<HTMLElement>("[role=row]>*")];
    this.#drawn = [];
  }

  #moveCursor(cell: Cell): boolean {
    const [last, next] = [this.#cursor, this.#nodes[cell]];
    if (last === next) return false;
    next.tabIndex = 0;
    if (last === document.activeElement) next.focus({ preventScroll: true });
    last?.removeAttribute("tabindex");
    this.#cursor = next;
    return true;
  }

  /** Centres the board's window on `cells`, unless they are all in it already. */
  #bringIntoView(cells: readonly Cell[]): void {
    const frame = this.#frame;
    const side = this.node.offsetWidth / this.#size.width;
    const offset = (axis: "x" | "y", from: number, span: number): number => {
      const places = cells.map((cell) => pointOf(this.#size, cell)[axis]);
      const start = Math.min(...places) * side;
      const end = (Math.max(...places) + 1) * side;
      if (start > from - side / 2 && end < from + span + side / 2) return from;
      return end - start > span ? start : (start + end - span) / 2;
    };
    frame.scrollTo(
      offset("x", frame.scrollLeft, frame.clientWidth),
      offset("y", frame.scrollTop, frame.clientHeight),
    );
  }
}
