import { isRefusal, RangeRefusal, SyntaxRefusal } from "../../base/refusal.ts";
import { isCellAction } from "../../controller/actions.ts";
import { givenBoard } from "../../controller/parts/given_board.ts";
import { Game, type Status } from "../../engine/game.ts";
import { cellAt, isOnBoard } from "../../engine/grid.ts";
import { type Move, targetsOf } from "../../engine/moves.ts";
import { quote } from "../../formats/plain_text.ts";
import { positionRows } from "../../formats/position_text.ts";
import type { Source } from "../../formats/source.ts";
import {
  type BoardSettings,
  dealOptions,
} from "../../generator/board_settings.ts";
import { deal, dealWithStart } from "../../generator/deal.ts";
import { redrawBefore } from "../../generator/fair_game.ts";
import { nthSeed } from "../../generator/seeds.ts";

/** What a program is told at the start, and after each of its lines. */
export type BotReply = Readonly<{
  status: Status;
  minesLeft: number;
  rows: string[];
  error?: string;
}>;

/** The games to play: a seed's series, or one source's board again and again. */
export type BotSeries = Readonly<{
  board: BoardSettings;
  seed: string;
  source?: Source;
}>;

const COMMANDS = "open X Y, flag X Y, chord X Y, new or quit";

/**
 * The game for a program. It goes to the rules directly: the controller saves
 * each move and judges each loss, which a program would pay for and never see.
 */
export class BotGame {
  hasQuit = false;
  #series: BotSeries;
  #index = 0;
  #game: Game;

  constructor(series: BotSeries) {
    this.#series = series;
    this.#game = this.#newGame();
  }

  get state(): BotReply {
    const { status, minesLeft, position, layout, isOver } = this.#game;
    const rows = positionRows(position);
    if (!isOver) return { status, minesLeft, rows };
    const withMines = (row: string, y: number): string =>
      row.replace(
        /[HF]/g,
        (mark, x) => layout?.mined[cellAt(position, x, y)] ? "*" : mark,
      );
    return {
      status,
      minesLeft: status === "won" ? 0 : minesLeft,
      rows: rows.map(withMines),
    };
  }

  answer(line: string): BotReply {
    try {
      this.#obey(line.trim());
      return this.state;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { ...this.state, error: error.message };
    }
  }

  #obey(line: string): void {
    if (line === "quit") this.hasQuit = true;
    else if (line === "new") {
      this.#index++;
      this.#game = this.#newGame();
    } else this.#play(this.#moveIn(line));
  }

  #moveIn(line: string): Move {
    const [, kind, x, y] = /^(\w+)\s+(-?\d+)\s+(-?\d+)$/.exec(line) ?? [];
    if (!isCellAction(kind)) {
      throw new SyntaxRefusal(`Cannot read ${quote(line)}: use ${COMMANDS}`);
    }
    const size = this.#game.position;
    if (isOnBoard(size, +x, +y)) return { kind, cell: cellAt(size, +x, +y) };
    throw new RangeRefusal(
      `Cannot ${kind} ${quote(`${x} ${y}`)}: X is 0 to ${size.width - 1}, ` +
        `and Y is 0 to ${size.height - 1}`,
    );
  }

  #newGame(): Game {
    const { board } = this.#series;
    const source = this.#series.source ?? this.#puzzle();
    if (!source) return new Game(board, board);
    const { layout, moves } = givenBoard(source, board);
    const game = new Game(layout, board);
    for (const move of moves) game.play(move);
    return game;
  }

  #puzzle(): Source | undefined {
    const options = dealOptions(this.#series.board);
    if (!options.hardSteps) return;
    return {
      format: "game",
      ...dealWithStart({ ...options, seed: this.#seed }),
    };
  }

  get #seed(): string {
    return nthSeed(this.#series.seed, this.#index);
  }

  #play(move: Move): void {
    const game = this.#game;
    const { board } = this.#series;
    const seed = this.#seed;
    if (game.layout) {
      redrawBefore(move, game, seed, {
        fair: board.mode === "fair",
        strict: board.strict,
      });
    } else if (targetsOf(game.position, move).length > 0) {
      game.lay(deal({ ...dealOptions(board), seed, start: move.cell }));
    }
    game.play(move);
  }
}
