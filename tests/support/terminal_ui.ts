import { InputDecoder } from "../../lib/terminal/input/decoder.ts";
import { Painter } from "../../lib/terminal/screen/painter.ts";
import { SheetScreen } from "../../lib/terminal/sheet/sheet_screen.ts";
import { Ui } from "../../lib/terminal/ui.ts";
import { start } from "./controller.ts";

export const FULL_COLOUR = { depth: "true", isAscii: false, isDark: true };
export const BARE = { depth: "none", isAscii: true, isDark: true };

/** The terminal game without a terminal. `type` returns what it would write. */
export function startUi(
  { look = BARE, size = { width: 80, height: 24 }, ...options } = {},
) {
  const player = start(options);
  const ui = new Ui(player.controller, look, () => player.wait(0));
  ui.drawSheetsWith(SheetScreen);
  const decoder = new InputDecoder();
  const painter = new Painter(look);
  const screen = {
    player,
    ui,
    size,
    type(text = "") {
      ui.handle([...decoder.push(text), ...decoder.flush()]);
      screen.canvas = ui.draw(screen.size);
      return painter.paint(screen.canvas);
    },
    get lines() {
      const { size: { width, height }, glyphs } = screen.canvas;
      return Array.from(
        { length: height },
        (_, y) => glyphs.slice(y * width, (y + 1) * width).join(""),
      );
    },
    get text() {
      return screen.lines.join("\n");
    },
    /** The line of a panel that has the focus. */
    get focused() {
      return screen.lines[screen.canvas.cursor.y];
    },
    goDownTo(text) {
      for (let step = 0; !screen.focused.includes(text); step++) {
        if (step > 200) throw new Error(`No ${text} on:\n${screen.text}`);
        screen.type("\x1b[B");
      }
    },
    /** Returns a mouse report's `column;row` for the first place that shows `text`. */
    find(text) {
      const y = screen.lines.findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`No ${text} on:\n${screen.text}`);
      return `${screen.lines[y].indexOf(text) + 1};${y + 1}`;
    },
  };
  screen.type();
  return screen;
}

export const press = (button, place) => `\x1b[<${button};${place}M`;
export const release = (button, place) => `\x1b[<${button};${place}m`;
export const click = (button, place) =>
  press(button, place) + release(button, place);
