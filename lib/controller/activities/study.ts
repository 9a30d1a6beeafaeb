import type { Cell } from "../../engine/grid.ts";
import { FLAGGED, type Position } from "../../engine/position.ts";
import type { Source } from "../../formats/source.ts";
import type { Activity, Host } from "./activity.ts";
import { Adviser } from "./hint_overlay.ts";
import { positionView } from "./board_view.ts";
import type { Action } from "../commands.ts";
import { centreOf } from "../cursor.ts";
import type { Scene } from "../view.ts";

export function minesLeftIn({ mines, cells }: Position): number {
  return cells.reduce((left, shown) => left - Number(shown === FLAGGED), mines);
}

/** A position whose layout is unknown: it has hints and odds, but no moves. */
export class Study implements Activity {
  readonly screen = "study";
  readonly size: Position;
  readonly source: Source;
  cursor: Cell;
  #adviser: Adviser;
  #minesLeft: number;

  constructor(host: Host, position: Position) {
    this.size = position;
    this.source = { format: "game", position };
    this.cursor = centreOf(position);
    this.#adviser = new Adviser(host.work, position);
    this.#minesLeft = minesLeftIn(position);
  }

  handle(action: Action): void {
    this.#adviser.handle(action, this.cursor);
  }

  scene(): Scene {
    return {
      screen: this.screen,
      title: "Position",
      board: positionView(this.size, this.#adviser.overlay),
      cursor: this.cursor,
      status: "playing",
      minesLeft: this.#minesLeft,
      message: this.#adviser.message ??
        "This position does not say where the mines are, so it can be studied but not played.",
      buttons: [...this.#adviser.buttons, { action: "back", label: "Close" }],
    };
  }
}
