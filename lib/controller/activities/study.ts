import { type Cell, centreOf } from "../../engine/grid.ts";
import { FLAGGED, type Position } from "../../engine/position.ts";
import type { Source } from "../../formats/source.ts";
import type { Action } from "../actions.ts";
import type { Host } from "../host.ts";
import { BOARD_KEYS } from "../keys/bindings.ts";
import type { Scene } from "../view.ts";
import type { Activity } from "./activity.ts";
import { positionView } from "./board_view.ts";
import { HintOverlay } from "./hint_overlay.ts";

export function minesLeftIn({ mines, cells }: Position): number {
  return cells.reduce((left, shown) => left - Number(shown === FLAGGED), mines);
}

/** A position whose layout is unknown: it has hints and odds, but no moves. */
export class Study implements Activity {
  readonly keys = BOARD_KEYS;
  readonly size: Position;
  readonly source: Source;
  cursor: Cell;
  #hints: HintOverlay;
  #minesLeft: number;

  constructor(host: Host, position: Position) {
    this.size = position;
    this.source = { format: "game", position };
    this.cursor = centreOf(position);
    this.#hints = new HintOverlay(host.work, position);
    this.#minesLeft = minesLeftIn(position);
  }

  handle(action: Action): void {
    this.#hints.handle(action, this.cursor);
  }

  scene(): Scene {
    return {
      screen: "study",
      title: "Position",
      board: positionView(this.size, this.#hints.overlay),
      cursor: this.cursor,
      status: "playing",
      minesLeft: this.#minesLeft,
      message: this.#hints.message ??
        "This position does not say where the mines are, so it can be studied but not played.",
      buttons: [...this.#hints.buttons, { action: "back", label: "Close" }],
    };
  }
}
