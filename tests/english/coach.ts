// Hints, reviews and verdicts, on seeded positions and games.
import { analyze, COVERED, FLAGGED, Game, hintFor, review } from "../../mod.ts";
import { holdWorld } from "../compat/world.ts";
import { cellsWhere, gameOf, hidden, layoutOf, smallLayout } from "./games.ts";
import { readerOf } from "./reader.ts";
import { diceFor } from "./transcript.ts";

function safest(position) {
  const risks = analyze(position).mineProbability;
  return cellsWhere(position.cells, (it) => it === COVERED)
    .sort((a, b) => Math.round((risks[a] - risks[b]) * 1e6))[0] ?? 0;
}

function withFlags(roll, position, { mined }) {
  const [right, wrong] = [[0, 0], [10, 0], [5, 0], [6, 1]][roll(4)];
  const cells = position.cells.map((shown, cell) =>
    shown === COVERED && roll(10) < (mined[cell] ? right : wrong)
      ? FLAGGED
      : shown
  );
  return { ...position, cells };
}

function partOf(roll, { width, height, cells }) {
  if (roll(2)) return { width, height, cells, mines: null };
  const kept = cells.slice(width);
  return { width, height: height - 1, cells: kept, mines: null, cut: ["top"] };
}

/** Follows the hints through a game, since the hard positions come late. */
function followHints(transcript, roll, layout) {
  const tell = (position) => {
    const cursor = roll(2) ? roll(position.cells.length) : undefined;
    const hint = hintFor(position, cursor);
    for (const { text, clues, marked, safe, mines } of hint.steps) {
      transcript.say("step", text);
      transcript.note(`cells ${[clues, marked, safe, mines].join(" / ")}`);
    }
    transcript.say("alone", hint.text);
    return hint;
  };
  const game = new Game(layout);
  while (!game.isOver) {
    const position = withFlags(roll, game.position, layout);
    if (roll(5) === 0) tell(partOf(roll, position));
    const { cells } = tell(position);
    const safe = hidden(game, layout, false);
    for (const cell of cells.length ? cells : [safe[roll(safe.length)]]) {
      if (!game.isOver) game.play({ kind: "open", cell });
    }
  }
  tell(game.position);
  tell(partOf(roll, game.position));
}

/** Returns a board whose every other cell of every other row is a 2. */
function lattice(side) {
  const signs = Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    if (x % 2 && y % 2 && Math.max(x, y) < side - 1) return "2";
    return x % 2 === 0 && (x + y) % 4 === 0 ? "*" : ".";
  });
  const mined = Uint8Array.from(signs, (sign) => sign === "*");
  const mines = cellsWhere(mined, Boolean).length;
  return {
    layout: { width: side, height: side, mines, mined },
    clues: cellsWhere(signs, (sign) => sign === "2"),
  };
}

export async function play(transcript) {
  using world = holdWorld();
  const repeat = (name, times, run) =>
    transcript.scenario(name, async () => {
      const roll = diceFor(name);
      for (let at = 0; at < times; at++) await run(roll, at);
    });

  for (const batch of [1, 2, 3, 4]) {
    await repeat(
      `hints on small boards ${batch}`,
      60,
      (roll) => followHints(transcript, roll, smallLayout(roll)),
    );
  }
  await repeat(
    "hints on dense boards",
    20,
    (roll) => followHints(transcript, roll, layoutOf(roll, 9, 9, 20)),
  );
  await repeat("summaries", 200, (roll) => {
    const { moves, ...rest } = gameOf(roll, smallLayout(roll), safest);
    const made = roll(8) ? moves : moves.slice(0, roll(3));
    transcript.say("summary", review({ ...rest, moves: made }).summary);
  });

  const reader = readerOf(transcript, world);
  await repeat("verdicts in reviews", 70, async (roll) => {
    const recording = gameOf(roll, smallLayout(roll), safest);
    const source = { format: "game", layout: recording.layout, recording };
    await reader.take("start");
    reader.send({ type: "load", source, as: "review" });
    reader.send("start");
    for (const _ of recording.moves) {
      reader.send("step");
      reader.readOn();
    }
  });
  await repeat("verdicts after losses", 200, async (roll) => {
    const { layout, moves } = gameOf(roll, smallLayout(roll), safest);
    await reader.take("start");
    reader.send({ type: "load", source: { format: "game", layout } });
    for (const { kind, cell } of moves) reader.send({ type: kind, cell });
    reader.readOn();
  });
  await transcript.scenario("a position too tangled to count", async () => {
    const { layout, clues } = lattice(60);
    await reader.take("start");
    reader.send({ type: "load", source: { format: "game", layout } });
    for (const cell of clues) reader.sendUnseen({ type: "open", cell });
    await reader.take("hint; read; odds; own; back; open 0; read");
  });
  await repeat("fair mode", 25, async (roll, at) => {
    const settings = { mode: "fair", width: 5, height: 4, mines: 6 };
    await reader.take(`start ${JSON.stringify({ seed: `${at}`, settings })}`);
    for (let turn = 0; turn < 6; turn++) {
      await reader.take(roll(5) ? "hint; read; safe" : "any");
    }
    reader.readOn();
  });
}
