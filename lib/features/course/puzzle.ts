import { type Draft, type Phrase, sentences } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { Coaching } from "../../controller/parts/coaching.ts";
import type { Scene } from "../../controller/view.ts";
import type { Cell } from "../../engine/grid.ts";
import { FLAGGED, type Position } from "../../engine/position.ts";
import type { Source } from "../../formats/source.ts";
import { PLAY_JOBS } from "../play/entry.ts";
import { say } from "./en.ts";
import { COURSE_JOBS } from "./entry.ts";
import type { PuzzleOutcome } from "./mistakes.ts";
import { LEAVING, PuzzleBoard } from "./puzzle_board.ts";

/** What an answer did to the player's progress. */
export type ProgressNews = Readonly<{ headline?: Phrase; text?: Phrase }>;

/** What differs between a drill and a mistake that has come back. */
type PuzzleSetup = Readonly<{
  title: Phrase;
  position: Position;
  prompt: Phrase;
  /** The part of the board that matters, if not its middle. */
  focus?: Cell;
  figures?: () => Draft<Figure>[];
  /** Stores how it ended. */
  record: (outcome: PuzzleOutcome) => ProgressNews;
  /** Starts the puzzle that follows. */
  next: () => void;
}>;

/** One puzzle, answered by opening a cell, and then explained. */
export class Puzzle implements Activity {
  readonly keys = BOARD_KEYS;
  cursor: Cell;
  #host: Host;
  #setup: PuzzleSetup;
  #board: PuzzleBoard;
  #figures?: Draft<Figure>[];
  /** It shows the hint, and then the explanation of the answer. */
  #coaching = new Coaching();
  /** The verdict on the answer, once there is one. */
  #headline?: Phrase;

  constructor(host: Host, setup: PuzzleSetup) {
    this.#host = host;
    this.#setup = setup;
    this.#board = new PuzzleBoard(setup.position, setup.focus);
    this.cursor = this.#board.start;
    this.#figures = setup.figures?.();
  }

  get size(): Position {
    return this.#board.position;
  }

  get source(): Source {
    return { format: "game", position: this.#board.position };
  }

  /** A double click must not skip the verdict on its own answer. */
  get ignoresClicks(): boolean {
    return !!this.#headline;
  }

  handle(action: Action): boolean {
    const { pager } = this.#coaching;
    const isAnswered = !!this.#headline;
    if (action === "new" || action === "open" && isAnswered) {
      if (!isAnswered) this.#setup.record("unscored");
      this.#setup.next();
    } else if (!isAnswered && this.#board.take(action, this.cursor)) {
      this.#grade();
    } else if (pager) pager.handle(action);
    else if (action === "hint") this.#findHint();
    return action === "new";
  }

  scene(): Draft<Scene> {
    const { title, prompt } = this.#setup;
    const { pager, hintButton } = this.#coaching;
    const headline = this.#headline;
    const ticksFlag = !headline &&
      pager?.note.safe?.some((cell) => this.size.cells[cell] === FLAGGED);
    return {
      ...this.#board.scene(pager?.note),
      title,
      cursor: this.cursor,
      headline,
      message: sentences(
        pager?.note.text ?? prompt,
        ticksFlag && say.unflagFirst,
      ),
      figures: this.#figures,
      cellActions: headline ? [] : ["open", "flag"],
      buttons: [
        ...headline && pager ? pager.buttons() : [hintButton],
        {
          action: "new",
          label: say.nextDrill,
          typed: "next drill",
          isPrimary: !!headline,
        },
        ...LEAVING,
      ],
    };
  }

  #findHint(): void {
    // The first step says only what the prompt has said.
    this.#host.work(
      PLAY_JOBS.hintFor,
      [this.size, this.cursor],
      ({ steps }) => this.#coaching.explain(steps.slice(1)),
    );
  }

  #grade(): void {
    const { record, figures } = this.#setup;
    const { platform, settings } = this.#host;
    this.#host.work(
      COURSE_JOBS.gradeAnswer,
      [this.size, this.cursor],
      (grade) => {
        const scored = grade.right ? "right" : "wrong";
        platform.cue?.(grade.right ? "flood" : "lost", settings());
        const hadHint = !!this.#coaching.pager;
        const news = record(hadHint ? "unscored" : scored);
        const [first, ...rest] = grade.notes;
        const text = sentences(
          first.text,
          hadHint && say.hintedAnswer,
          news.text,
        );
        this.#coaching.explain([{ ...first, text }, ...rest]);
        this.#headline = news.headline ?? say[scored];
        this.#figures = figures?.();
      },
    );
  }
}
