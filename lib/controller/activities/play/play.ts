import { afterMiss } from "../../../coach/drill_kinds.ts";
import type { Cell, Size } from "../../../engine/grid.ts";
import type { Layout } from "../../../engine/layout.ts";
import { levelOf } from "../../../engine/levels.ts";
import { type Move, targetsOf } from "../../../engine/moves.ts";
import { copyPosition, type Position } from "../../../engine/position.ts";
import type { Source } from "../../../formats/source.ts";
import { deal } from "../../../generator/deal.ts";
import type { Activity, Host } from "../activity.ts";
import { Adviser } from "../hint_overlay.ts";
import { gameView, hiddenView, positionView } from "../board_view.ts";
import type { Action } from "../../commands.ts";
import { type Ending, endingOf, safeStart, shareId } from "./ending.ts";
import { moveFor, narrate } from "../moves.ts";
import { Pager } from "../pager.ts";
import { resultOf } from "../../results.ts";
import type { Session } from "./session.ts";
import { orderFor } from "../../settings.ts";
import type { Button, Scene } from "../../view.ts";
import { Viewer } from "../replay/replay.ts";
import { capitalised } from "../../../base/wording.ts";

const FAIR_GUESS = "In fair mode a forced guess is safe.";
const FAIR_LOSS = "Fair mode spares a guess only once no safe cell is left";

/** A game in progress or just finished. */
export class Play implements Activity {
  readonly screen = "play";
  readonly session: Session;
  #host: Host;
  #adviser: Adviser;
  #isPaused = false;
  #isAttended = true;
  /** A resumed or given position keeps its clock still until the next input. */
  #isWaiting = true;
  #greeting?: string;
  #effect?: string;
  #ending?: Ending & Readonly<{ gameId: string }>;
  /** The verdict on a loss and then its explanation, with the board it is about. */
  #inquest?: Readonly<{ pager: Pager; before: Position }>;

  constructor(host: Host, session: Session, greeting?: string) {
    this.#host = host;
    this.session = session;
    this.#greeting = greeting;
    const { game } = session;
    this.#adviser = new Adviser(host.work, game.position, () => {
      // An untouched board has nothing to give away.
      if (game.status === "playing") session.isAssisted = true;
      this.save();
    }, this.#isFair ? FAIR_GUESS : undefined);
    if (game.isOver) this.#finish();
  }

  get size(): Size {
    return this.session.game.position;
  }

  get cursor(): Cell {
    return this.session.cursor;
  }

  set cursor(cell: Cell) {
    if (!this.#isPaused) this.session.cursor = cell;
  }

  get source(): Source {
    const { game, firstCell } = this.session;
    if (!game.isOver) return { format: "game", position: game.position };
    const { recording } = this.session;
    const { layout } = recording;
    const start = safeStart(layout, firstCell);
    return { format: "game", layout, start, recording };
  }

  handle(action: Action): void {
    const { game } = this.session;
    this.#isWaiting = false;
    if (this.#isPaused) {
      this.#isPaused = !["pause", "back"].includes(action);
    } else if (game.isOver) this.#handleAfterEnd(action);
    else this.#handleInPlay(action);
    this.#syncClock();
  }

  attend(isAttended: boolean): void {
    const isLeaving = this.#isAttended && !isAttended;
    this.#isAttended = isAttended;
    this.#syncClock();
    // An idle copy must not bring back a game that another window has finished.
    if (isLeaving && !this.#isWaiting) this.save();
  }

  save(): void {
    if (this.session.isWorthKeeping) this.#host.keeper.save(this.session);
  }

  scene(): Scene {
    const { game, clock, cursor } = this.session;
    const { status } = game;
    const base = {
      screen: this.screen,
      title: this.#title(),
      cursor,
      status,
      minesLeft: status === "won" ? 0 : game.minesLeft,
      seconds: Math.floor(clock.ms / 1000),
      effect: this.#effect,
      isGiven: this.session.start.isFixed,
      refreshMs: clock.running ? 1000 - clock.ms % 1000 : undefined,
    } as const;
    if (this.#ending) return { ...base, ...this.#ending, ...this.#aftermath() };
    if (status === "playing" && (this.#isPaused || !this.#isAttended)) {
      return {
        ...base,
        board: hiddenView(this.size),
        isPaused: true,
        headline: "Paused",
        buttons: [{ action: "pause", label: "Resume" }],
      };
    }
    return {
      ...base,
      board: gameView(game, this.#adviser.overlay),
      message: this.#adviser.message ?? this.#greeting,
      cellActions: ["open", "flag"],
      buttons: [
        ...this.#adviser.buttons,
        { action: "undo", label: "Undo" },
        { action: "pause", label: "Pause" },
        { action: "new", label: "New game" },
      ],
    };
  }

  get #isFair(): boolean {
    return this.session.start.board.mode === "fair";
  }

  #title(): string {
    const { start: { board, daily }, isAssisted } = this.session;
    return [
      daily ? `Daily ${daily}` : capitalised(levelOf(board)),
      ...board.mode === "random" ? [] : [board.mode],
      ...isAssisted ? ["assisted"] : [],
    ].join(", ");
  }

  #aftermath(): Pick<Scene, "board" | "message" | "buttons"> {
    const { game } = this.session;
    const { pager, before } = this.#inquest ?? {};
    const note = pager?.note;
    const retry: Button[] = [{ action: "retry", label: "Retry move" }];
    return {
      board: before && !pager?.isAtStart
        ? positionView(before, { note })
        : gameView(game, { note }),
      message: note?.text ?? this.#ending?.message,
      buttons: [
        { action: "new", label: "New game" },
        ...pager?.buttons() ?? [],
        ...game.status === "lost" ? retry : [],
        { action: "review", label: "Review" },
        { action: "restart", label: "Same board" },
      ],
    };
  }

  #syncClock(): void {
    const { clock, game } = this.session;
    clock.running = game.status === "playing" && this.#isAttended &&
      !this.#isPaused && !this.#isWaiting;
  }

  #handleInPlay(action: Action): void {
    const { game, cursor } = this.session;
    const { questionMarks } = this.#host.settings();
    const move = moveFor(game.position, action, cursor, questionMarks);
    if (move) return this.#prepare(move);
    if (action === "undo") return this.#undo();
    if (action === "review") {
      this.#greeting = "A game is reviewed once it ends.";
    }
    if (
      (action === "pause" || action === "quit") && game.status === "playing"
    ) {
      this.#isPaused = true;
      this.save();
    }
    this.#adviser.handle(action, cursor);
  }

  #handleAfterEnd(action: Action): void {
    const isLost = this.session.game.status === "lost";
    if (action === "undo" || action === "retry" && isLost) return this.#undo();
    if (action === "review") {
      const viewer = new Viewer(
        this.#host,
        this.session.recording,
        this.#title(),
      );
      return viewer.review(() => this.#host.show(viewer));
    }
    const pager = this.#inquest?.pager;
    if (action === "back") pager?.turn(-Infinity);
    else pager?.handle(action);
  }

  /** Settles where the mines are, which may take a job, and then moves. */
  #prepare(move: Move): void {
    const { game, start: { board, seed } } = this.session;
    const playOn = (layout: Layout): void => {
      game.lay(layout);
      this.#play(move);
    };
    if (this.session.needsDeal(move)) {
      const order = { ...orderFor(board), seed, start: move.cell };
      if (board.mode !== "no-guess") return playOn(deal(order));
      return this.#host.work("deal", [order], playOn);
    }
    if (!this.#isFair || !this.#hitsMine(move)) return this.#play(move);
    const { layout, position } = game;
    const targets = targetsOf(position, move);
    this.#host.work("forgive", [layout!, position, targets, seed], playOn);
  }

  #hitsMine(move: Move): boolean {
    const { position, layout } = this.session.game;
    return targetsOf(position, move).some((at) => layout?.mined[at]);
  }

  #play(move: Move): void {
    const { session } = this;
    const { game } = session;
    const { score } = game;
    const before = this.#hitsMine(move)
      ? copyPosition(game.position)
      : undefined;
    let changed = false;
    this.#effect = narrate(game, move.cell, () => changed = session.play(move));
    this.#greeting = undefined;
    this.#syncClock();
    this.save();
    if (game.isOver) this.#finish();
    else if (changed) {
      this.#adviser.refresh({ onlyMarks: game.score === score });
    }
    if (before) this.#judge(before, move);
  }

  #undo(): void {
    const { session } = this;
    const wasOver = session.game.isOver;
    if (!session.undo()) return;
    // The finished game may still be on its way to the archive under the old id.
    if (wasOver) session.id = this.#host.newSeed();
    if (!session.isTouched) this.#host.keeper.discard(session.id);
    this.#ending = this.#inquest = this.#greeting = undefined;
    this.#effect = "Move undone.";
    this.save();
    this.#adviser.refresh({ onlyMarks: false });
  }

  #finish(): void {
    const { session } = this;
    const { keeper, date } = this.#host;
    session.finishedAt = date();
    const result = resultOf(session);
    const gameId = shareId(session.recording.layout, session.firstCell);
    this.#ending = { ...endingOf(result, keeper.bests), gameId };
    this.#adviser.clear();
    if (session.isCounted) keeper.discard(session.id);
    else keeper.finish(session, result);
    session.isCounted = true;
  }

  #judge(before: Position, move: Move): void {
    this.#host.work("explainMove", [
      before,
      move,
      true,
      this.session.game.layout,
    ], (judgement) => {
      const { verdict, headline, explanation, missed } = judgement;
      const text = this.#isFair && verdict === "forced-guess"
        ? `${headline.text}. ${FAIR_LOSS}`
        : headline.text;
      const pager = new Pager([{ ...headline, text }, ...explanation]);
      this.#inquest = { pager, before };
      if (missed) {
        this.#host.keeper.updateProgress((it) => afterMiss(it, missed));
      }
    });
  }
}
