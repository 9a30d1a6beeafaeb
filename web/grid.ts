import { clamp } from "../lib/base/clamp.ts";
import type { CellView } from "../lib/controller/cell_view.ts";
import type { View } from "../lib/controller/view.ts";
import { areaOf, type Cell, cellAt, pointOf } from "../lib/engine/grid.ts";
import { drawCell, isSameCell } from "./cell.ts";
import { byId, element } from "./dom.ts";
import { type Block, blockToDraw, bringIntoView } from "./viewport.ts";

/** The board as an ARIA grid, in which only the cells that changed are touched. */
export class Grid {
  readonly node = byId("grid");
  #view!: View;
  #block: Block = { x: 0, y: 0, width: 0, height: 0 };
  /** The block's nodes in reading order, and what each shows. */
  #nodes: HTMLElement[] = [];
  #drawn: CellView[] = [];
  #pressed: HTMLElement[] = [];
  #tabStop?: HTMLElement;

  constructor() {
    byId("frame").onscroll = globalThis.onresize = () => this.#drawBlock();
  }

  draw(view: View): void {
    const last: View | undefined = this.#view;
    const { board, cursor, settings, message } = this.#view = view;
    const { width, height } = board;
    const isResized = width !== last?.board.width ||
      height !== last.board.height;
    if (isResized) {
      byId("game").style.cssText = `--columns:${width};--rows:${height}`;
      this.node.ariaColCount = `${width}`;
      this.node.ariaRowCount = `${height}`;
    }
    if (settings.zeros !== last?.settings.zeros) this.#drawn = [];
    // A cell that was clicked is partly in sight, so it never moves from under the pointer.
    if (isResized || cursor !== last.cursor) bringIntoView(board, [cursor], 1);
    const isNewNote = message !== last?.message ||
      board.focus !== last?.board.focus;
    if (board.focus !== undefined && isNewNote) {
      const cells = [...Array(areaOf(board)).keys()];
      bringIntoView(board, cells.filter((at) => board.at(at).highlight), 0.1);
      bringIntoView(board, [board.focus], 0.1);
    }
    this.#drawBlock();
  }

  /** Focuses the cursor. Only a keyboard needs it scrolled into view. */
  focus(scrolls: boolean): void {
    if (scrolls) {
      bringIntoView(this.#view.board, [this.#view.cursor], 1);
      this.#drawBlock();
      this.#tabStop?.scrollIntoView({ block: "nearest" });
    }
    this.#tabStop?.focus({ preventScroll: true });
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    const at = this.#nodes.indexOf(target as HTMLElement);
    return at < 0 ? undefined : this.#cellIn(at);
  }

  isNumber(cell: Cell): boolean {
    return typeof this.#view.board.at(cell).tile === "number";
  }

  /** Shows these cells held down, and lets the others up. */
  press(cells: readonly Cell[]): void {
    for (const node of this.#pressed) node.classList.remove("pressed");
    this.#pressed = cells.map((cell) => this.#nodeNear(cell))
      .filter((node) => node.matches(".covered,.question"));
    for (const node of this.#pressed) node.classList.add("pressed");
  }

  #cellIn(at: number): Cell {
    const { x, y } = pointOf(this.#block, at);
    return cellAt(this.#view.board, this.#block.x + x, this.#block.y + y);
  }

  #nodeNear(cell: Cell): HTMLElement {
    const block = this.#block;
    const { x, y } = pointOf(this.#view.board, cell);
    return this.#nodes[
      cellAt(
        block,
        clamp(x - block.x, 0, block.width - 1),
        clamp(y - block.y, 0, block.height - 1),
      )
    ];
  }

  #drawBlock(): void {
    const { board, cursor, settings } = this.#view;
    const hadFocus = this.#tabStop === document.activeElement;
    this.#place(blockToDraw({ width: board.width, height: board.height }));
    this.#nodes.forEach((node, at) => {
      const cell = this.#cellIn(at);
      const next = board.at(cell);
      if (isSameCell(next, this.#drawn[at])) return;
      drawCell(node, next, pointOf(board, cell), settings.zeros);
      this.#drawn[at] = next;
    });
    const [last, next] = [this.#tabStop, this.#nodeNear(cursor)];
    if (last === next) return;
    this.#tabStop = next;
    next.tabIndex = 0;
    if (hadFocus) this.focus(false);
    last?.removeAttribute("tabindex");
  }

  /** The nodes outlive a move of the block, since a finger may be on one. */
  #place(block: Block): void {
    const { x, y, width, height } = block;
    const last = this.#block;
    if (width !== last.width || height !== last.height) {
      this.#nodes = Array.from(
        { length: areaOf(block) },
        () => element("div", { role: "gridcell" }),
      );
      this.node.replaceChildren(
        ...Array.from({ length: height }, (_, row) =>
          element(
            "div",
            { role: "row" },
            ...this.#nodes.slice(row * width, (row + 1) * width),
          )),
      );
    } else if (x === last.x && y === last.y) return;
    this.#block = block;
    this.#drawn = [];
    this.node.style.padding =
      `calc(${y}*var(--cell)) 0 0 calc(${x}*var(--cell))`;
    [...this.node.children].forEach((row, at) =>
      row.ariaRowIndex = `${y + at + 1}`
    );
  }
}
