// A slow, plain player for checking boards. It imports nothing, so that it
// can't share a fault with the generator or the solver.

/** Returns the logic needed to clear a board from `start`, or else "guess". */
export function hardestStep(layout, start) {
  if (layout.mined[start]) return "guess";
  const known = new Map([[start, 0]]);
  const rules = [];
  for (const [logic, rule] of Object.entries(RULES)) {
    rules.push(rule);
    while (rules.some((apply) => learn(layout, known, apply)));
    const opened = [...known.values()].filter((mine) => !mine).length;
    if (opened + layout.mines === layout.mined.length) return logic;
  }
  return "guess";
}

export function around({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [y - 1, y, y + 1].flatMap((row) =>
    [x - 1, x, x + 1]
      .filter((column) =>
        row >= 0 && row < height && column >= 0 && column < width
      )
      .map((column) => row * width + column)
  ).filter((other) => other !== cell);
}

/** Shows a rule what the player sees, and keeps what it concludes. */
export function learn(layout, known, rule) {
  const constraint = (cells) => {
    cells = cells.filter((cell) => !known.has(cell));
    return { cells, mines: cells.filter((cell) => layout.mined[cell]).length };
  };
  const clues = [...known].filter(([, mine]) => !mine)
    .map(([cell]) => constraint(around(layout, cell)))
    .filter(({ cells }) => cells.length > 0);
  const facts = rule(clues, () => constraint([...layout.mined.keys()]));
  for (const [cell, mine] of facts) {
    if (layout.mined[cell] !== mine) throw new Error("Unsound verifier");
    known.set(cell, mine);
  }
  return facts.length > 0;
}

export const RULES = {
  basic: (clues) => clues.flatMap(({ cells, mines }) => settle(cells, [mines])),
  pairs: (clues) => clues.flatMap((a) => clues.flatMap((b) => compare(a, b))),
  deep: (clues, total) => enumerate(clues, total()),
};

/** The facts about `cells`, given every number of mines that they could hold. */
function settle(cells, counts) {
  if (counts.every((count) => count === 0)) return cells.map((c) => [c, 0]);
  const isFull = counts.every((count) => count === cells.length);
  return isFull ? cells.map((cell) => [cell, 1]) : [];
}

function compare(a, b) {
  const shared = a.cells.filter((cell) => b.cells.includes(cell));
  if (shared.length === 0) return [];
  const fits = (clue, count) =>
    count <= clue.mines &&
    clue.mines - count <= clue.cells.length - shared.length;
  const counts = [...Array(shared.length + 1).keys()]
    .filter((count) => fits(a, count) && fits(b, count));
  const own = a.cells.filter((cell) => !shared.includes(cell));
  return settle(own, counts.map((count) => a.mines - count));
}

/** Tries every filling of each linked set of cells, then applies the total. */
function enumerate(clues, total) {
  const regions = regionsOf(clues).map((cells) => ({
    cells,
    fillings: fillingsOf(cells, clues),
  }));
  const rest = total.cells.filter((cell) =>
    !regions.some(({ cells }) => cells.includes(cell))
  );
  const totalsWithout = (skipped) =>
    regions.filter((region) => region !== skipped).reduce(
      (totals, { fillings }) =>
        unique(
          unique(fillings.map(sum)).flatMap((n) => totals.map((t) => t + n)),
        ),
      [0],
    );
  const leftOver = (totals, used) =>
    totals.map((others) => total.mines - others - used)
      .filter((left) => left >= 0 && left <= rest.length);
  const facts = regions.flatMap((region) => {
    const totals = totalsWithout(region);
    const possible = region.fillings
      .filter((filling) => leftOver(totals, sum(filling)).length > 0);
    return region.cells.flatMap((cell, i) =>
      settle([cell], possible.map((filling) => filling[i]))
    );
  });
  return [...facts, ...settle(rest, leftOver(totalsWithout(), 0))];
}

function regionsOf(clues) {
  const left = new Set(clues.flatMap(({ cells }) => cells));
  const regions = [];
  for (const first of left) {
    const region = new Set([first]);
    for (const cell of region) {
      left.delete(cell);
      for (const { cells } of clues) {
        if (cells.includes(cell)) cells.forEach((other) => region.add(other));
      }
    }
    regions.push([...region]);
  }
  return regions;
}

function fillingsOf(cells, clues) {
  let fillings = [[]];
  for (const cell of cells) {
    const checks = clues.filter((clue) => clue.cells.includes(cell))
      .map((clue) => [clue.cells.map((c) => cells.indexOf(c)), clue.mines]);
    fillings = fillings.flatMap((filling) => [[...filling, 0], [...filling, 1]])
      .filter((filling) =>
        checks.every(([places, mines]) =>
          sum(places.map((i) => filling[i] ?? 0)) <= mines &&
          sum(places.map((i) => filling[i] ?? 1)) >= mines
        )
      );
  }
  return fillings;
}

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const unique = (items) => [...new Set(items)];
