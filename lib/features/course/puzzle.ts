import { type Draft, type Phrase, sentences } from "../../base/message.ts";
import type { Figure } from "../../base/wording.ts";
import type { PuzzleOutcome } from "../../coach/mistakes.ts";
import type { Note } from "../../coach/note.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { Host } from "../../controller/host.ts";
import { BOARD_KEYS } from "../../controller/keys/bindings.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import type { Button, Scene } from "../../controller/view.ts";
import type { Cell } from "../../engine/grid.ts";
import type { Position } from "../../engine/position.ts";
import type { Source } from "../../formats/source.ts";
import { PLAY_JOBS } from "../play/entry.ts";
import { COURSE_JOBS } from "./entry.ts";
import { LEAVING, PuzzleBoard } from "./puzzle_board.ts";

/** What an answer did to the player's progress. */
export type News = Readonly<{ headline?: string; text?: string }>;

/** What differs between a drill and a mistake that has come back. */
export type Task = Readonly<{
  title: string;
  position: Position;
  prompt: Phrase;
  /** The part of the board that matters, if not its middle. */
  focus?: Cell;
  figures?: () => Draft<Figure>[];
  /** Stores how it ended. */
  record: (outcome: PuzzleOutcome) => News;
  /** Starts the puzzle that follows. */
  next: () => void;
}>;

const NO_COUNT = "After a hint, an answer does not count either way.";

/** One puzzle, answered by opening a cell, and then explained. */
export class Puzzle implements Activity {
  readonly keys = BOARD_KEYS;
  cursor: Cell;
  #host: Host;
  #task: Task;
  #board: PuzzleBoard;
  #figures?: Draft<Figure>[];
  #hint?: Pager;
  #answer?: Readonly<{ headline: string; pager: Pager }>;

  constructor(host: Host, task: Task) {
    this.#host = host;
    this.#task = task;
    this.#board = new PuzzleBoard(task.position, task.focus);
    this.cursor = this.#board.start;
    this.#figures = task.figures?.();
  }

  get size(): Position {
    return this.#board.position;
  }

  get source(): Source {
    return { format: "game", position: this.#board.position };
  }

  /** A double click must not skip the verdict on its own answer. */
  get ignoresClicks(): boolean {
    return !!this.#answer;
  }

  handle(action: Action): boolean {
    if (action === "new" || action === "open" && this.#answer) {
      if (!this.#answer) this.#task.record("unscored");
      this.#task.next();
    } else if (this.#answer) this.#answer.pager.handle(action);
    else if (this.#board.take(action, this.cursor)) this.#grade();
    else if (this.#hint) this.#hint.handle(action);
    else if (action === "hint") this.#findHint();
    return action === "new";
  }

  scene(): Draft<Scene> {
    const { title, prompt } = this.#task;
    const { headline, pager } = this.#answer ?? {};
    const note = (pager ?? this.#hint)?.note;
    return {
      ...this.#board.scene(note),
      title,
      cursor: this.cursor,
      headline,
      message: note?.text ?? prompt,
      figures: this.#figures,
      cellActions: pager ? [] : ["open", "flag"],
      buttons: [
        ...pager?.buttons() ?? [this.#hintButton()],
        { action: "new", label: "Next drill", isPrimary: !!pager },
        ...LEAVING,
      ],
    };
  }

  #hintButton(): Draft<Button> {
    return { action: "hint", label: this.#hint?.hasMore ? "More" : "Hint" };
  }

  #findHint(): void {
    // The first step says only what the prompt has said.
    this.#host.work(
      PLAY_JOBS.hintFor,
      [this.size, this.cursor],
      ({ steps }) => {
        this.#hint = new Pager(steps.slice(1));
      },
    );
  }

  #grade(): void {
    const { record, figures } = this.#task;
    this.#host.work(
      COURSE_JOBS.gradeAnswer,
      [this.size, this.cursor],
      (grade) => {
        const scored = grade.right ? "right" : "wrong";
        const news = record(this.#hint ? "unscored" : scored);
        const [first, ...rest] = grade.notes;
        const note: Draft<Note> = {
          ...first,
          text: sentences(first.text, this.#hint && NO_COUNT, news.text),
        };
        this.#answer = {
          headline: news.headline ?? (grade.right ? "Right!" : "Wrong."),
          pager: new Pager([note, ...rest]),
        };
        this.#figures = figures?.();
      },
    );
  }
}
