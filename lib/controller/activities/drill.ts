import type { Figure } from "../../base/wording.ts";
import type { Drill } from "../../coach/drill.ts";
import {
  afterAnswer,
  DRILL_LABELS,
  nextKind,
} from "../../coach/drill_kinds.ts";
import { type Cell, centreOf, type Size } from "../../engine/grid.ts";
import { isOpen } from "../../engine/position.ts";
import { seededRandom } from "../../engine/random.ts";
import type { Source } from "../../formats/source.ts";
import type { Action } from "../actions.ts";
import type { Host } from "../host.ts";
import { BOARD_KEYS } from "../keys/bindings.ts";
import type { Button, Scene } from "../view.ts";
import type { Activity } from "./activity.ts";
import { positionView } from "./board_view.ts";
import { DRILLS, updateProgress } from "./drill_progress.ts";
import { Pager } from "./pager.ts";
import { minesLeftIn } from "./study.ts";

/** Shows a drill of the kind that the player most needs. */
export function startDrill(host: Host): void {
  const seed = host.newSeed();
  const kind = nextKind(
    host.data.documents.get(DRILLS).drills,
    seededRandom(seed),
  );
  host.work(
    "makeDrill",
    [kind, seed],
    (drill) => host.showActivity(new DrillActivity(host, drill)),
  );
}

/** One "find a safe cell" puzzle. */
class DrillActivity implements Activity {
  readonly keys = BOARD_KEYS;
  cursor: Cell;
  #host: Host;
  #drill: Drill;
  #figures: Figure[];
  #answer?: Readonly<{ headline: string; pager: Pager }>;

  constructor(host: Host, drill: Drill) {
    this.#host = host;
    this.#drill = drill;
    this.cursor = centreOf(drill.position);
    this.#figures = this.#readFigures();
  }

  get size(): Size {
    return this.#drill.position;
  }

  get source(): Source {
    return { format: "game", position: this.#drill.position };
  }

  /** A double click must not skip the verdict on its own answer. */
  get ignoresClicks(): boolean {
    return !!this.#answer;
  }

  handle(action: Action): boolean {
    const { position } = this.#drill;
    if (action === "new" || action === "open" && this.#answer) {
      startDrill(this.#host);
    } else if (this.#answer) {
      this.#answer.pager.handle(action);
    } else if (action === "hint") {
      this.#host.work("hintFor", [position, this.cursor], ({ steps }) => {
        this.#settle(false, "Here is how.", new Pager(steps.slice(1)));
      });
    } else if (action === "open" && !isOpen(position.cells[this.cursor])) {
      this.#host.work("gradeAnswer", [this.#drill, this.cursor], (grade) => {
        const headline = grade.right ? "Right!" : "Wrong.";
        this.#settle(grade.right, headline, new Pager(grade.notes));
      });
    }
    return action === "new";
  }

  scene(): Scene {
    const { kind, position, prompt } = this.#drill;
    const { headline, pager } = this.#answer ?? {};
    const giveUp: Button = { action: "hint", label: "Show me" };
    return {
      screen: "train",
      title: `Drill: ${DRILL_LABELS[kind]}`,
      board: positionView(position, { note: pager?.note }),
      cursor: this.cursor,
      status: "playing",
      minesLeft: minesLeftIn(position),
      headline,
      message: pager?.note.text ?? prompt,
      figures: this.#figures,
      cellActions: pager ? [] : ["open"],
      buttons: [
        ...pager?.buttons() ?? [giveUp],
        { action: "new", label: "Next drill" },
        { action: "back", label: "Close" },
      ],
    };
  }

  #settle(isRight: boolean, headline: string, pager: Pager): void {
    const { kind } = this.#drill;
    updateProgress(
      this.#host.data.documents,
      (it) => afterAnswer(it, kind, isRight),
    );
    this.#answer = { headline, pager };
    this.#figures = this.#readFigures();
  }

  #readFigures(): Figure[] {
    const { solved = 0, tried = 0, streak = 0 } =
      this.#host.data.documents.get(DRILLS).drills[this.#drill.kind] ?? {};
    return [["Solved", `${solved}/${tried}`], ["Streak", `${streak}`]];
  }
}
