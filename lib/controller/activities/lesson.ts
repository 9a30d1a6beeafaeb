import { LESSON } from "../../coach/lesson.ts";
import { Game } from "../../engine/game.ts";
import type { Cell, Size } from "../../engine/grid.ts";
import { parseBoard } from "../../formats/board_text.ts";
import type { Source } from "../../formats/source.ts";
import type { Action } from "../actions.ts";
import type { Host } from "../host.ts";
import { BOARD_KEYS } from "../keys/bindings.ts";
import type { Scene } from "../view.ts";
import type { Activity } from "./activity.ts";
import { gameView } from "./board_view.ts";
import { startDrill } from "./drill.ts";
import { moveFor, narrate } from "./moves.ts";

/** The first lesson: a real game in which only the taught moves are played. */
class Lesson implements Activity {
  readonly keys = BOARD_KEYS;
  cursor: Cell = LESSON.steps[0].allows[0].cell;
  #game = new Game(parseBoard(LESSON.rows.join("\n")));
  #host: Host;
  #step = 0;
  #isOffTrack = false;
  #effect?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  get size(): Size {
    return this.#game.position;
  }

  get source(): Source {
    return { format: "game", position: this.#game.position };
  }

  handle(action: Action): boolean | void {
    if (action === "new") {
      startDrill(this.#host);
      return true;
    }
    const game = this.#game;
    const step = LESSON.steps.at(this.#step);
    const move = moveFor(game.position, action, this.cursor);
    if (!step || !move) return;
    this.#isOffTrack = !step.allows.some(({ kind, cell }) =>
      kind === move.kind && cell === move.cell
    );
    if (this.#isOffTrack) return;
    this.#effect = narrate(game, move.cell, () => game.play(move));
    while (LESSON.steps.at(this.#step)?.done(game.position)) this.#step++;
  }

  scene(): Scene {
    const game = this.#game;
    const { length } = LESSON.steps;
    const note = LESSON.steps.at(this.#step)?.note;
    return {
      screen: "train",
      title: `Lesson, step ${Math.min(this.#step + 1, length)} of ${length}`,
      board: gameView(game, { note }),
      cursor: this.cursor,
      status: game.status,
      minesLeft: game.isOver ? 0 : game.minesLeft,
      headline: this.#isOffTrack ? "Not that move." : undefined,
      message: note?.text ?? LESSON.closing,
      effect: this.#effect,
      cellActions: note ? ["open", "flag"] : [],
      buttons: [
        { action: "new", label: note ? "Skip to drills" : "Drills" },
        { action: "back", label: note ? "Close" : "Play a game" },
      ],
    };
  }
}

export function startLesson(host: Host): void {
  host.showActivity(new Lesson(host));
}
