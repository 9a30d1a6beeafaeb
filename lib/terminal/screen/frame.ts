import type { Size } from "../../engine/grid.ts";
import { Canvas, widthOf } from "./canvas.ts";
import type { ScreenStyle } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** Text is hard to read in lines longer than this. */
const TEXT_WIDTH = 78;

/** A canvas with a column for text down its middle. */
export class ScreenFrame {
  readonly canvas: Canvas;
  readonly style: ScreenStyle;
  readonly textWidth: number;

  constructor(size: Size, style: ScreenStyle) {
    this.canvas = new Canvas(size, style.plain);
    this.style = style;
    this.textWidth = Math.max(1, Math.min(TEXT_WIDTH, size.width - 2));
  }

  centre(y: number, line: Line): void {
    const x = Math.max(0, (this.canvas.size.width - widthOf(line)) >> 1);
    this.canvas.write(x, y, line);
  }
}
