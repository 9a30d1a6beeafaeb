import { clamp } from "../../base/clamp.ts";
import { type Draft, type Phrase, sentences } from "../../base/message.ts";
import { capitalised, counted } from "../../base/wording.ts";
import type { Action } from "../../controller/actions.ts";
import type { Activity } from "../../controller/activity.ts";
import type { BoardView } from "../../controller/cell_view.ts";
import type { Host } from "../../controller/host.ts";
import { positionView } from "../../controller/parts/board_view.ts";
import { Pager } from "../../controller/parts/coaching.ts";
import type { Button, Scene } from "../../controller/view.ts";
import { type Cell, cellAt, centreOf } from "../../engine/grid.ts";
import {
  EDGES,
  type PartialPosition,
  suggestedTotal,
} from "../../engine/partial_position.ts";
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
import {
  blankPosition,
  keepEdited,
  lastEdited,
  withCell,
  withEdgeToggled,
} from "./edits.ts";
import { EDITOR_JOBS } from "./entry.ts";
import type { Study } from "./jobs.ts";
import { EDITOR_KEYS } from "./keys.ts";
import {
  conflictMessage,
  HOW_TO_EDIT,
  HOW_TO_GO_BACK,
  HOW_TO_PASTE,
  oddsMessage,
  unsureMessage,
} from "./messages.ts";
import { SHARE } from "../share/entry.ts";
import { openSizePanel } from "./size_panel.ts";

const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;
const PALETTE: readonly Draft<Button>[] = [
  ...NUMBERS.map((number): Draft<Button> => ({
    action: `write-${number}`,
    label: `${number}`,
  })),
  { action: "cover", label: "Covered" },
  { action: "flag", label: "Flag" },
];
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
  #study: Study = {};
  #hint?: Pager;
  #showsOdds: boolean;
  #showsHint: boolean;
  /** What is said until the first change or hint, such as how the input was read. */
  #notes: readonly string[];
  #picture: Source["picture"];

  constructor(host: Host, position: PartialPosition, opening: Opening) {
    this.#host = host;
    this.#position = position;
    this.size = widen(position);
    this.source = sourceOf(position);
    this.cursor = this.#shown(position.unsure?.[0] ?? centreOf(position));
    this.#notes = opening.notes;
    this.#picture = opening.picture;
    this.#showsOdds = this.#showsHint = opening.showsAdvice;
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
        const mines = this.#suggested;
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
        this.#showsOdds = !this.#showsOdds;
        return this.#study.odds ? undefined : this.#restudy();
      case "hint":
      case "explain":
        return this.#nextHint();
      case "reread":
        return this.#hint?.turn(-1);
    }
  }

  scene(): Draft<Scene> {
    const position = this.#position;
    const { conflict } = this.#study;
    return {
      screen: "study",
      title: "Position",
      board: this.#board(),
      cursor: this.cursor,
      status: "playing",
      minesLeft: position.mines === null
        ? 0
        : position.mines - flagsIn(position),
      isTotalUnknown: position.mines === null,
      headline: conflict && "Impossible!",
      message: this.#sentences().some(Boolean)
        ? sentences(...this.#sentences())
        : HOW_TO_EDIT,
      palette: PALETTE,
      picture: this.#picture && { ...this.#picture, origin: this.size.origin },
      buttons: this.#buttons(),
    };
  }

  get #suggested(): number | undefined {
    return this.#position.mines === null
      ? suggestedTotal(this.#position)
      : undefined;
  }

  get #hintLabel(): string {
    if (!this.#hint?.hasMore) return "Hint";
    return this.#hint.isAtStart ? "Explain" : "More";
  }

  /** Returns the place of one of the position's cells on the board on show. */
  #shown(cell: Cell): Cell {
    return widenCell(this.#position, this.size, cell);
  }

  #write(shown: number): void {
    const position = this.#position;
    const [cell] = narrowCells(position, this.size, [this.cursor]);
    if (cell === undefined) {
      return this.#host.warn(
        "Cannot set a cell past a cut edge: make the board larger first",
      );
    }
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
    this.#study = {};
    this.#hint = undefined;
    const hasClues = this.#position.cells.some(isOpen);
    const hintNear = this.#showsHint && hasClues ? this.cursor : undefined;
    this.#host.work(EDITOR_JOBS.study, [this.size, hintNear], (study) => {
      this.#study = study;
      this.#hint = study.hint && new Pager(study.hint);
    });
  }

  /** A hint stays on its last step. */
  #nextHint(): void {
    this.#notes = [];
    this.#showsHint = true;
    if (this.#hint) this.#hint.turn(1);
    else this.#restudy();
  }

  #board(): BoardView {
    const { odds, conflict } = this.#study;
    const board = positionView(this.size, {
      note: conflict ? { text: "", clues: conflict } : this.#hint?.note,
      odds: this.#showsOdds ? odds : undefined,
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
    const { odds, conflict } = this.#study;
    if (this.#hint?.isAtStart === false) return [this.#hint.note.text];
    const advice = conflict
      ? conflictMessage(position, conflict)
      : this.#hint?.note.text;
    const basis = odds && this.#showsOdds && position.cells.some(isOpen)
      ? oddsMessage(position, odds)
      : undefined;
    return [advice, unsureMessage(position), ...this.#notes, basis];
  }

  #buttons(): Draft<Button>[] {
    const suggested = this.#suggested;
    const isBlank = !this.#position.cells.some(isOpen);
    const total: Draft<Button>[] = suggested
      ? [{
        action: "use-total",
        label: `Use ${counted(suggested, "mine")}`,
        isPrimary: !isBlank,
      }]
      : [];
    const opening: Draft<Button>[] = isBlank && this.#host.platform.pickFiles
      ? [{ action: "files", label: "Open a screenshot", isPrimary: true }]
      : [];
    return [
      ...opening,
      { action: "hint", label: this.#hintLabel },
      { action: "odds", label: "Odds", isOn: this.#showsOdds },
      ...this.#earlier.length > 0
        ? [{ action: "undo", label: "Undo" } as const]
        : [],
      ...total,
      { action: "size", label: "Mines and size" },
      ...EDGES.map((edge): Draft<Button> => ({
        action: `cut-${edge}`,
        label: `${capitalised(edge)} cut`,
        isOn: this.#position.cut?.includes(edge) ?? false,
      })),
      { action: "share-position", label: "Share" },
      { action: "back", label: "Close" },
    ];
  }
}

/** How the editor starts. `earlier` is what a first undo brings back. */
type Opening = Readonly<
  {
    notes: readonly string[];
    showsAdvice: boolean;
    earlier?: PartialPosition;
    picture?: Source["picture"];
  }
>;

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
    HOW_TO_EDIT,
    ...host.platform.pickFiles ? [HOW_TO_PASTE] : [],
    ...earlier ? [HOW_TO_GO_BACK] : [],
  ];
  host.showActivity(
    new Editor(host, blankPosition(host.settings()), {
      notes,
      showsAdvice: true,
      earlier,
    }),
  );
}
