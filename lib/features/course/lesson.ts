import type { Draft, Phrase } from "../../base/message.ts";
import { COURSE_WORDS } from "../../coach/en.ts";
import {
  LESSON_ROWS,
  LESSON_STEPS,
  lessonStepAt,
  objectionTo,
} from "../../coach/lesson.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { gameView } from "../../controller/parts/board_view.ts";
import { moveFor, narrate } from "../../controller/parts/moves.ts";
import type { Scene } from "../../controller/view.ts";
import { Game } from "../../engine/game.ts";
import type { Cell, Size } from "../../engine/grid.ts";
import { LEVELS } from "../../engine/levels.ts";
import { parseBoard } from "../../formats/board_text.ts";
import type { Source } from "../../formats/source.ts";
import { COURSE_PROGRESS } from "./documents.ts";
import { say } from "./en.ts";
import { LEAVING } from "./puzzle_board.ts";

export function startLesson(host: Host): void {
  host.data.documents.update(
    COURSE_PROGRESS,
    (it) => ({ ...it, hadLesson: true }),
  );
  host.showActivity(new Lesson(host));
}

/** The rules, taught by a small real game in which only right moves are played. */
class Lesson implements Activity {
  readonly keys = BOARD_KEYS;
  cursor: Cell = LESSON_STEPS[0].cells[0];
  #host: Host;
  #game = new Game(parseBoard(LESSON_ROWS.join("\n")));
  #objection?: Phrase;
  #effect?: Phrase;

  constructor(host: Host) {
    this.#host = host;
  }

  get size(): Size {
    return this.#game.position;
  }

  get source(): Source {
    return { format: "game", position: this.#game.position };
  }

  /** A double click on the last cell must not skip the closing words. */
  get ignoresClicks(): boolean {
    return this.#game.isOver;
  }

  handle(action: Action): boolean | void {
    const game = this.#game;
    const movesOn = game.isOver && (action === "back" || action === "open");
    if (action === "new" || movesOn) {
      this.#host.games().newGameAt(LEVELS.beginner);
      return true;
    }
    const move = moveFor(game.position, action, this.cursor);
    if (!move || game.isOver) return;
    this.#objection = objectionTo(game.position, move);
    const { platform, settings } = this.#host;
    const wasSwapped = platform.hasFlagMode && settings().flagMode &&
      move.kind === "flag" && game.status === "playing" &&
      LESSON_STEPS[lessonStepAt(game.position)!.number - 1].wants === "open";
    if (this.#objection && wasSwapped) this.#objection = say.flagModeIsOn;
    if (this.#objection) return;
    this.#effect = narrate(this.#host, game, move, () => game.play(move));
  }

  scene(): Draft<Scene> {
    const game = this.#game;
    const step = game.isOver ? undefined : lessonStepAt(game.position);
    const { length } = LESSON_STEPS;
    const scene = {
      screen: "train",
      title: say.lessonTitle(step?.number ?? length, length),
      board: gameView(game, { note: step?.note }),
      cursor: this.cursor,
      status: game.status,
      effect: this.#effect,
    } as const;
    if (!step) {
      return {
        ...scene,
        minesLeft: 0,
        headline: common.youWin,
        message: COURSE_WORDS.lessonClosing,
        buttons: [
          {
            action: "new",
            label: say.playGame,
            typed: "play a game",
            isPrimary: true,
          },
          ...LEAVING,
        ],
      };
    }
    return {
      ...scene,
      minesLeft: game.minesLeft,
      headline: this.#objection,
      message: step.note.text,
      cellActions: ["open", "flag"],
      buttons: LEAVING,
    };
  }
}
