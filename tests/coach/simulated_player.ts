// A model of a person at the board. It shares no code with the coach: it has an
// eye that looks near the hand first, its own patterns, and a hand to move.
import { Game, STANDARD_RULES } from "../../lib/engine/game.ts";
import { centreOf, neighbours, pointOf } from "../../lib/engine/grid.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { FLAGGED, isOpen } from "../../lib/engine/position.ts";
import { seededRandom } from "../../lib/engine/random.ts";
import { deal } from "../../lib/generator/deal.ts";
import { analyze } from "../../lib/solver/analyze.ts";

/** A held arrow key repeats after a delay. */
const keysMs = (cells) => Math.min(140 * cells, 450 + 35 * cells);

/** The time to reach a cell so far across and down, and to press there. */
export const DEVICES = {
  // Fitts's law, for both.
  mouse: (x, y) => 70 + 95 * Math.log2(1 + Math.hypot(x, y)),
  touch: (x, y, kind) =>
    (kind === "flag" ? 500 : 200) + 50 * Math.log2(1 + Math.hypot(x, y)),
  keyboard: (x, y) => 120 + keysMs(x) + keysMs(y),
};

/** A sound player, who still wastes the odd click and thinks longer over harder things. */
const SOUND = {
  devices: ["mouse"],
  usesFlags: true,
  handFactor: 1,
  thinkFactor: 1,
  glanceMs: 50,
  "1-1": 200,
  "1-2": 260,
  otherPairMs: 330,
  puzzleMs: 600,
  guessMs: 400,
  /** Each of these is a chance. */
  idleClick: 0.12,
  idleFlag: 0.03,
  oversight: 0.005,
  haste: 0,
};

/** By the part that should be named. */
export const WEAKNESSES = {
  "wasted-clicks": { idleClick: 0.4 },
  "unused-flags": { idleFlag: 0.8 },
  "going-back": { oversight: 0.15 },
  "1-1": { "1-1": 1100 },
  "1-2": { "1-2": 1400 },
  "one-clue": { glanceMs: 250 },
  "many-clues": { puzzleMs: 4000 },
  "guess": { guessMs: 3000 },
};

/** How far from the hand the eye takes in numbers, in cells. */
const SIGHT = 3.5;

function playGame(board, seed, traits, random) {
  const start = centreOf(board);
  const layout = deal({
    ...board,
    mode: "random",
    firstClick: "opening",
    seed,
    start,
  });
  const game = new Game(layout);
  const { cells } = game.position;
  const around = Array.from(cells, (_, cell) => neighbours(board, cell));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const noise = (spread) =>
    Math.exp(
      spread * Math.sqrt(-2 * Math.log(1 - random())) *
        Math.cos(2 * Math.PI * random()),
    );
  const device = DEVICES[pick(traits.devices)];
  const form = noise(0.07);
  const handForm = form * noise(0.03) * traits.handFactor;
  const mindForm = form * noise(0.05) * traits.thinkFactor;
  const [mines, overlooked, moves] = [new Set(), new Set(), []];
  let [hand, ms] = [start, 0];

  const offset = (cell, from = hand) => {
    const [a, b] = [pointOf(board, cell), pointOf(board, from)];
    return [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  };
  const away = (cell, from) => Math.hypot(...offset(cell, from));
  const nearestFirst = (a, b) => away(a) - away(b);
  const think = (meanMs) => ms += meanMs * mindForm * noise(0.6);
  const click = (kind, cell) => {
    if (game.isOver) return;
    if (moves.length) {
      ms += device(...offset(cell), kind) * handForm * noise(0.2);
    }
    hand = cell;
    moves.push({ kind, cell, ms: Math.round(ms) });
    game.play({ kind, cell });
  };
  const open = (kind, cell) => {
    click(kind, cell);
    while (random() < traits.idleClick) {
      // A chord tried on spec, on a number that is not ready for one.
      const unready = [hand, ...around[hand]].filter((at) =>
        isOpen(cells[at]) &&
        cells[at] !== around[at].filter((it) => cells[it] === FLAGGED).length
      );
      click(...unready.length ? ["chord", pick(unready)] : ["open", hand]);
    }
  };
  const clueAt = (cell) => ({
    cell,
    free: around[cell].filter((at) => !isOpen(cells[at]) && !mines.has(at)),
    need: cells[cell] - around[cell].filter((at) => mines.has(at)).length,
  });
  const noteMines = (found) => {
    for (const cell of found) {
      mines.add(cell);
      const isHandy = traits.usesFlags && away(cell) <= SIGHT;
      if (isHandy && random() < traits.idleFlag) click("flag", cell);
    }
  };
  const openAll = (safe) => {
    for (const cell of safe.toSorted(nearestFirst)) {
      if (!isOpen(cells[cell])) open("open", cell);
    }
  };
  const useOneClue = (clues) => {
    const clue = clues.find(({ free, need }) =>
      need === free.length ||
      need === 0 && free.some((it) => !overlooked.has(it))
    );
    if (!clue) return false;
    const { cell, free, need } = clue;
    const unflagged = around[cell].filter((at) =>
      mines.has(at) && cells[at] !== FLAGGED
    );
    think(traits.glanceMs / (need ? 3 : 1));
    if (need) noteMines(free);
    else if (random() < traits.oversight) {
      free.forEach((it) => overlooked.add(it));
    } else if (
      traits.usesFlags && Math.max(1, unflagged.length) < free.length
    ) {
      for (const mine of unflagged) click("flag", mine);
      open("chord", cell);
    } else openAll(free);
    return true;
  };
  const useTwoClues = (clues) => {
    for (const a of clues.filter(({ need }) => need > 0)) {
      for (const b of clues.filter(({ cell }) => away(cell, a.cell) < 3)) {
        const onlyA = a.free.filter((it) => !b.free.includes(it));
        const onlyB = b.free.filter((it) => !a.free.includes(it));
        if (
          b.need - a.need !== onlyB.length || !(onlyA.length + onlyB.length)
        ) continue;
        const isBeside = away(a.cell, b.cell) === 1;
        think(isBeside && traits[`${a.need}-${b.need}`] || traits.otherPairMs);
        noteMines(onlyB);
        openAll(onlyA);
        return true;
      }
    }
    return false;
  };
  const guessInHaste = (clues) => {
    const clue = clues.find(({ free, need }) =>
      need > 0 && need * 3 <= free.length
    );
    if (!clue || random() >= traits.haste) return false;
    const cell = pick(clue.free);
    const isProvableMine = () =>
      risks().some(([at, risk]) => at === cell && risk === 1);
    if (traits.isShrewd && isProvableMine()) return false;
    open("open", cell);
    return true;
  };
  const risks = () =>
    [...analyze(game.position).mineProbability.entries()].filter(([at]) =>
      !isOpen(cells[at])
    );
  const puzzleOut = () => {
    // Luck saves playing the games that an archive of wins would not hold.
    const all = risks().filter(([at]) => !traits.isLucky || !layout.mined[at]);
    const least = Math.min(...all.map(([, risk]) => risk));
    const safest = all.flatMap(([at, risk]) => risk === least ? at : []);
    think(least === 0 ? traits.puzzleMs : traits.guessMs);
    open("open", safest.sort(nearestFirst)[0]);
  };
  const findOverlooked = () => {
    const [cell] = [...overlooked].filter((it) => !isOpen(cells[it])).sort(
      nearestFirst,
    );
    if (cell !== undefined) open("open", cell);
    return cell !== undefined;
  };

  click("open", start);
  let frontier = [];
  for (let seen = 0; !game.isOver;) {
    frontier.push(...game.openedSince(seen));
    seen = game.score;
    const clues = frontier.map(clueAt).filter(({ free }) => free.length)
      .map((clue) => ({ ...clue, away: away(clue.cell) })).sort((a, b) =>
        a.away - b.away
      );
    frontier = clues.map(({ cell }) => cell);
    const near = clues.filter((clue) => clue.away <= SIGHT);
    if (useOneClue(near) || guessInHaste(near) || useTwoClues(near)) continue;
    think(2 * traits.glanceMs);
    if (!(useOneClue(clues) || useTwoClues(clues) || findOverlooked())) {
      puzzleOut();
    }
  }
  return {
    recording: { layout, rules: STANDARD_RULES, moves },
    won: game.status === "won",
  };
}

/**
 * Plays until it has so many `wins`, and returns every game. The `weakness`
 * shows in that `share` of them.
 */
export function simulate(
  seed,
  { wins, board = LEVELS.intermediate, weakness, share = 1, ...traits },
) {
  const random = seededRandom(`player ${seed}`);
  const games = [];
  for (let won = 0; won < wins; won += Number(games.at(-1).won)) {
    const today = { ...SOUND, ...traits, ...random() < share && weakness };
    const ref = `g${games.length}`;
    games.push({ ref, ...playGame(board, `${seed} ${ref}`, today, random) });
  }
  return games;
}
