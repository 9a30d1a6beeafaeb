import { clamp } from "../../base/clamp.ts";
import { type Draft, type Phrase, sentences } from "../../base/message.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { BoardView } from "../../controller/cell_view.ts";
import { common } from "../../controller/en.ts";
import type { Host } from "../../controller/host.ts";
import { positionView } from "../../controller/parts/board_view.ts";
import { Coaching } from "../../controller/parts/coaching.ts";
import type { Button, Scene } from "../../controller/view.ts";
import { type Cell, cellAt, centreOf } from "../../engine/grid.ts";
import { EDGES, type PartialPosition } from "../../engine/partial_position.ts";
import { COVERED, FLAGGED, flagsIn, isOpen } from "../../engine/position.ts";
import {
  BEYOND,
  narrowCells,
  seenPointOf,
  widen,
  widenCell,
  type Widened,
} from "../../engine/widen.ts";
import { contentsOfPosition, type Source } from "../../formats/contents.ts";
import { SHARE } from "../share/entry.ts";
import {
  blankPosition,
  keepEdited,
  lastEdited,
  withCell,
  withEdgeToggled,
} from "./edits.ts";
import { say } from "./en.ts";
import { EDITOR_JOBS } from "./entry.ts";
import { EDITOR_KEYS } from "./keys.ts";
import {
  conflictMessage,
  NUMBERS,
  oddsMessage,
  OPEN_SCREENSHOT,
  PALETTE,
  positionButtons,
  totalOnOffer,
} from "./scene.ts";
import { openSizePanel } from "./size_panel.ts";

const MAX_UNDOS = 200;

/** A position whose layout is unknown, which can be corrected and studied. */
class Editor implements Activity {
  readonly keys = EDITOR_KEYS;
  readonly keepsOrientation = true;
  /** The board on show: the position, and a line of cells past each cut edge. */
  size: Widened;
  source: Source;
  cursor: Cell;
  #host: Host;
  #position: PartialPosition;
  #earlier: PartialPosition[] = [];
  #coaching = new Coaching();
  /** The clues that make the position impossible. */
  #conflict?: readonly Cell[];
  #showsHint: boolean;
  /** What is said until the first change or hint, such as how the input was read. */
  #notes: readonly Phrase[];
  #picture: Source["picture"];

  constructor(host: Host, position: PartialPosition, opening: EditorStart) {
    this.#host = host;
    this.#position = position;
    this.size = widen(position);
    this.source = sourceOf(position);
    this.cursor = this.#shown(position.unsure?.[0] ?? centreOf(position));
    this.#notes = opening.notes;
    this.#picture = opening.picture;
    this.#coaching.showsOdds = this.#showsHint = opening.showsAdvice;
    if (opening.earlier) this.#earlier.push(opening.earlier);
    this.#restudy();
  }

  handle(action: Action): boolean | void {
    const number = NUMBERS.find((number) => action === `write-${number}`);
    if (number !== undefined) return this.#write(number);
    const edge = EDGES.find((edge) => action === `cut-${edge}`);
    if (edge) return this.#edit(withEdgeToggled(this.#position, edge));
    switch (action) {
      case "cover":
        return this.#write(COVERED);
      case "flag":
        return this.#write(
          this.size.cells[this.cursor] === FLAGGED ? COVERED : FLAGGED,
        );
      case "use-total": {
        const mines = totalOnOffer(this.#position);
        return mines ? this.#edit({ ...this.#position, mines }) : undefined;
      }
      case "size":
        return openSizePanel(
          this.#host,
          this.#position,
          (next) => this.#edit(next),
        );
      case "share-position":
        return this.#host.use(
          SHARE,
          ({ sharePosition }) => sharePosition(this.#host, this.#position),
        );
      case "undo":
        return this.#undo();
      case "odds":
        this.#coaching.showsOdds = !this.#coaching.showsOdds;
        return this.#coaching.odds ? undefined : this.#restudy();
      case "hint":
      case "explain":
        return this.#nextHint();
      case "reread":
        return this.#coaching.pager?.turn(-1);
    }
  }

  scene(): Draft<Scene> {
    const position = this.#position;
    const said = this.#sentences();
    return {
      screen: "study",
      title: say.position,
      board: this.#board(),
      cursor: this.cursor,
      status: "playing",
      minesLeft: position.mines === null
        ? 0
        : position.mines - flagsIn(position),
      isTotalUnknown: position.mines === null,
      headline: this.#conflict && say.impossible,
      message: said.some(Boolean) ? sentences(...said) : say.howToEdit,
      palette: PALETTE,
      picture: this.#picture && { ...this.#picture, origin: this.size.origin },
      buttons: this.#buttons(),
    };
  }

  /** Returns the place of one of the position's cells on the board on show. */
  #shown(cell: Cell): Cell {
    return widenCell(this.#position, this.size, cell);
  }

  #write(shown: number): void {
    const position = this.#position;
    const [cell] = narrowCells(position, this.size, [this.cursor]);
    if (cell === undefined) return this.#host.warn(say.pastCutEdge);
    const { unsure = [] } = position;
    this.#edit(withCell(position, cell, shown));
    const next = this.#position.unsure?.[0];
    if (unsure.includes(cell) && next !== undefined) {
      this.cursor = this.#shown(next);
    }
  }

  #edit(position: PartialPosition): void {
    this.#earlier = [...this.#earlier.slice(-MAX_UNDOS), this.#position];
    this.#show(position);
  }

  #undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier) this.#show(earlier);
  }

  #show(position: PartialPosition): void {
    const { x, y } = seenPointOf(this.size, this.cursor);
    this.#position = position;
    this.size = widen(position);
    this.source = sourceOf(position);
    this.cursor = this.#shown(
      cellAt(
        position,
        clamp(x, 0, position.width - 1),
        clamp(y, 0, position.height - 1),
      ),
    );
    this.#notes = [];
    keepEdited(this.#host.data.documents, position);
    this.#restudy();
  }

  #restudy(): void {
    this.#coaching.forget();
    this.#conflict = undefined;
    const hasClues = this.#position.cells.some(isOpen);
    const hintNear = this.#showsHint && hasClues ? this.cursor : undefined;
    this.#host.work(EDITOR_JOBS.study, [this.size, hintNear], (study) => {
      this.#conflict = study.conflict;
      this.#coaching.odds = study.odds;
      this.#coaching.explain(study.hint);
    });
  }

  /** A hint stays on its last step. */
  #nextHint(): void {
    this.#notes = [];
    this.#showsHint = true;
    if (this.#coaching.pager) this.#coaching.pager.turn(1);
    else this.#restudy();
  }

  #board(): BoardView {
    const board = positionView(this.size, {
      ...this.#coaching.overlay,
      ...this.#conflict && { note: { text: "", clues: this.#conflict } },
    });
    const unsure = new Set(
      this.#position.unsure?.map((cell) => this.#shown(cell)),
    );
    return {
      ...board,
      at: (cell) =>
        this.size.cells[cell] === BEYOND
          ? { ...board.at(cell), odds: undefined, isBeyond: true }
          : { ...board.at(cell), ...unsure.has(cell) && { isUnsure: true } },
    };
  }

  #sentences(): (Phrase | undefined)[] {
    const position = this.#position;
    const { pager, overlay: { note, odds } } = this.#coaching;
    if (pager?.isAtStart === false) return [pager.note.text];
    const { unsure = [], cells } = position;
    return [
      this.#conflict ? conflictMessage(position, this.#conflict) : note?.text,
      unsure.length > 0 ? say.misread(unsure.length) : undefined,
      ...this.#notes,
      odds && cells.some(isOpen) ? oddsMessage(position, odds) : undefined,
    ];
  }

  #buttons(): Draft<Button>[] {
    const { pager, hintButton, oddsButton } = this.#coaching;
    const isBlank = !this.#position.cells.some(isOpen);
    return [
      ...isBlank && this.#host.platform.pickFiles ? [OPEN_SCREENSHOT] : [],
      pager?.hasMore && pager.isAtStart
        ? { action: "hint", label: common.explain, typed: "explain" }
        : hintButton,
      oddsButton,
      ...this.#earlier.length > 0
        ? [{ action: "undo", label: common.undo } as const]
        : [],
      ...positionButtons(this.#position),
    ];
  }
}

/** How the editor starts. `earlier` is what a first undo brings back. */
type EditorStart = Readonly<{
  notes: readonly Phrase[];
  showsAdvice: boolean;
  earlier?: PartialPosition;
  picture?: Source["picture"];
}>;

function sourceOf(position: PartialPosition): Source {
  return { format: "game", ...contentsOfPosition(position) };
}

/** Opens a position that was read. One in the exact form waits to be asked for advice. */
export function openPosition(
  host: Host,
  position: PartialPosition,
  source: Source,
): void {
  const { format, partialPosition, picture, notes = [] } = source;
  const showsAdvice = format === "position" || !!partialPosition;
  host.showActivity(
    new Editor(host, position, { notes, showsAdvice, picture }),
  );
}

/** Opens a blank board of the size that the player plays. */
export function openEditor(host: Host): void {
  const earlier = lastEdited(host.data.documents);
  const notes = [
    say.howToEdit,
    ...host.platform.pickFiles ? [say.howToPaste] : [],
    ...earlier ? [say.howToGoBack] : [],
  ];
  host.showActivity(
    new Editor(host, blankPosition(host.settings()), {
      notes,
      showsAdvice: true,
      earlier,
    }),
  );
}
