import type { Command } from "../../controller/commands.ts";
import type { Size } from "../../engine/grid.ts";
import { Canvas, widthOf } from "./canvas.ts";
import type { Style } from "./style.ts";
import type { Line } from "./text_flow.ts";

/** Text is hard to read in lines longer than this. */
const TEXT_WIDTH = 78;

/** Part of a row that can be clicked. `column` counts from its left end. */
export type Hotspot = Readonly<{
  x: number;
  y: number;
  width: number;
  command: (column: number) => Command;
}>;

/** A canvas with a column for text down its middle, and its clickable parts. */
export class Frame {
  readonly canvas: Canvas;
  readonly style: Style;
  readonly hotspots: Hotspot[] = [];
  readonly textWidth: number;
  readonly textLeft: number;

  constructor(size: Size, style: Style) {
    this.canvas = new Canvas(size, style.plain);
    this.style = style;
    this.textWidth = Math.max(1, Math.min(TEXT_WIDTH, size.width - 2));
    this.textLeft = (size.width - this.textWidth) >> 1;
  }

  centre(y: number, line: Line): void {
    const x = Math.max(0, (this.canvas.size.width - widthOf(line)) >> 1);
    this.canvas.write(x, y, line);
  }

  commandAt(x: number, y: number): Command | undefined {
    const spot = this.hotspots.find((spot) =>
      spot.y === y && x >= spot.x && x < spot.x + spot.width
    );
    return spot?.command(x - spot.x);
  }
}
