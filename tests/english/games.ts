// Seeded boards and games. Only the rules make them, so no change of solver moves them.
import { COVERED, Game, parseBoard } from "../../mod.ts";

export const cellsWhere = (values, has) =>
  [...values.keys()].filter((cell) => has(values[cell], cell));

export function layoutOf(roll, width, height, mines) {
  const signs = Array(width * height).fill(".");
  for (let left = mines; left > 0; left--) {
    const free = cellsWhere(signs, (sign) => sign === ".");
    signs[free[roll(free.length)]] = "*";
  }
  return parseBoard(signs.join("").replace(RegExp(`.{${width}}`, "g"), "$&\n"));
}

export function smallLayout(roll) {
  const [width, height] = [3 + roll(6), 3 + roll(4)];
  const mines = Math.ceil(width * height * (14 + roll(22)) / 100);
  return layoutOf(roll, width, height, mines);
}

/** Returns the covered cells of a game that are mines, or that are not. */
export const hidden = ({ position }, { mined }, isMine) =>
  cellsWhere(
    position.cells,
    (shown, cell) => shown === COVERED && !!mined[cell] === isMine,
  );

/** Plays with guesses, flags and chords. `choose` picks the careful moves. */
export function gameOf(roll, layout, choose, care = roll(11)) {
  const game = new Game(layout);
  const moves = [];
  let ms = 0;
  const play = (kind, cells) => {
    if (cells.length === 0 || game.isOver) return;
    const move = { kind, cell: cells[roll(cells.length)] };
    game.play(move);
    moves.push({ ...move, ms });
    ms += roll(9) ? 200 + roll(900) : 4000;
  };
  for (let turn = 0; turn < 60 && !game.isOver; turn++) {
    const [safe, mines] = [false, true].map((it) => hidden(game, layout, it));
    if (turn === 0) play("open", roll(25) ? safe : mines);
    else if (roll(10) < care) play("open", [choose(game.position)]);
    else if (roll(3)) play("open", roll(5) ? safe : mines);
    else {
      play("flag", roll(3) ? mines : safe);
      const numbers = cellsWhere(game.position.cells, (it) => it && it < 9);
      for (let tries = 0; tries < 3; tries++) play("chord", numbers);
    }
  }
  return { layout, rules: game.rules, moves };
}
