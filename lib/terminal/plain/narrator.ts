import type { Sheet } from "../../controller/panels/sheet.ts";
import type { View } from "../../controller/view.ts";
import { boardLines } from "./board_lines.ts";
import { sceneLines, type Told, toldOf } from "./scene_lines.ts";
import { sheetLines } from "./sheet_lines.ts";

/** Turns each view into the lines that are news since the one before. */
export class Narrator {
  /** Whether the board is drawn whenever it changes. */
  drawsBoard = false;
  #scene?: Told;
  #sheet?: Readonly<{ title: string; lines: readonly string[] }>;
  #warning?: string;
  #busy?: string;

  /** Has everything said again next time. */
  forget(): void {
    this.#scene = this.#sheet = this.#warning = undefined;
  }

  /** Names slow work, once. */
  progress({ busy }: View): string[] {
    const isNew = busy && busy !== this.#busy;
    this.#busy = busy;
    return isNew ? [`${busy}.`] : [];
  }

  news(view: View, isMove: boolean): string[] {
    const { sheet, warning } = view;
    const warnings = warning && warning !== this.#warning
      ? [`${warning}.`]
      : [];
    this.#warning = warning;
    const lines = sheet
      ? this.#sheetNews(sheet)
      : this.#sceneNews(view, isMove);
    return [...warnings, ...lines];
  }

  #sheetNews(sheet: Sheet): string[] {
    const { title, takesKey } = sheet;
    const { lines, offers } = sheetLines(sheet);
    const last = this.#sheet;
    this.#sheet = { title, lines };
    if (last?.title === title) {
      return lines.filter((line) => !last.lines.includes(line));
    }
    if (takesKey) return [...lines, "Type the key or its name, or cancel."];
    const choices = offers.length > 0 ? "a number or a name, or " : "";
    return [...lines, `Type ${choices}back.`];
  }

  #sceneNews(view: View, isMove: boolean): string[] {
    if (this.#sheet) this.#scene = undefined;
    this.#sheet = undefined;
    const last = this.#scene;
    const now = this.#scene = toldOf(view);
    const lines = sceneLines(now, last, isMove).filter(Boolean);
    const isDrawn = this.drawsBoard && !view.isPaused &&
      `${now.tiles}` !== `${last?.tiles}`;
    return isDrawn ? [...boardLines(view.board), ...lines] : lines;
  }
}
