import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
} from "@std/assert";
import { makeDrill } from "../../lib/coach/drill.ts";
import { DRILL_KINDS } from "../../lib/coach/drill_kinds.ts";
import { hintFor } from "../../lib/coach/hint.ts";
import { review } from "../../lib/coach/review.ts";
import { Game, STANDARD_RULES } from "../../lib/engine/game.ts";
import { targetsOf } from "../../lib/engine/moves.ts";
import { randomBelow, seededRandom } from "../../lib/engine/random.ts";
import { readSource } from "../../lib/formats/source.ts";
import { randomBoard } from "../../lib/generator/random_board.ts";
import { analyze } from "../../lib/solver/analyze.ts";
import { RunningAnalysis } from "../../lib/solver/running_analysis.ts";
import { sampleLayout } from "../../lib/solver/sample.ts";
import { allLayouts } from "../solver/brute_force.ts";
import { board, position } from "../support/boards.ts";
import {
  lacksSharedData,
  sharedFile,
  sharedJson,
} from "../support/shared_data.ts";
import {
  bruteOdds,
  checkNote,
  explainMove,
  forSeeds,
  openIn,
} from "./support.ts";

const opens = (layout, ...timedCells) => ({
  layout,
  rules: STANDARD_RULES,
  moves: timedCells.map(([cell, ms]) => ({ kind: "open", cell, ms })),
});

/** Wasted clicks, chords and wrong flags, with a nose for mines to last a while. */
function carelessGame(seed) {
  const random = seededRandom(`${seed}`);
  const layout = randomBoard({ width: 5, height: 4, mines: 5 }, [], random);
  const moves = Array.from({ length: 60 }, (_, i) => {
    const cell = randomBelow(random, 20);
    const flags = layout.mined[cell] ? random() < 0.9 : random() < 0.05;
    const kind = flags ? "flag" : random() < 0.5 ? "open" : "chord";
    return { kind, cell, ms: i * 100 };
  });
  return { layout, rules: STANDARD_RULES, moves };
}

function expectedMoves({ layout, moves }) {
  const game = new Game(layout);
  const { position } = game;
  return moves.flatMap((move, index) => {
    const targets = game.isOver ? [] : targetsOf(position, move);
    const odds = targets.length > 0 && bruteOdds(position);
    if (!odds) return game.play(move), [];
    const risk = Math.max(...targets.map((cell) => odds.get(cell)));
    const lowestRisk = Math.min(...odds.values());
    const risky = targets.filter((cell) => odds.get(cell) > 0);
    const isHopeless = () =>
      allLayouts(position).every((mined) => risky.some((at) => mined[at]));
    const isToss = (cell) => new RunningAnalysis(position).isCoinToss(cell);
    let verdict = "needless-guess";
    if (openIn(position).length === 0) verdict = "opening";
    else if (risk === 0) verdict = "safe";
    else if (risk === 1 || risky[1] && isHopeless()) verdict = "blunder";
    else if (lowestRisk > 0 || risky.every(isToss)) verdict = "forced-guess";
    game.play(move);
    return { index, verdict, risk, lowestRisk, fatal: game.status === "lost" };
  });
}

Deno.test("review: agrees with brute force", async () => {
  const verdicts = new Set();
  await forSeeds(300, (seed) => {
    const recording = carelessGame(seed);
    const { moves, accuracy, luck } = review(recording);
    const expected = expectedMoves(recording);
    const outline = ({ index, verdict, fatal }) => [index, verdict, fatal];
    assertEquals(moves.map(outline), expected.map(outline));
    let [sound, chance] = [0, 1];
    expected.forEach(({ verdict, risk, lowestRisk, fatal }, i) => {
      verdicts.add(verdict);
      assertAlmostEquals(moves[i].risk, risk, 1e-9);
      assertAlmostEquals(moves[i].lowestRisk, lowestRisk, 1e-9);
      if (verdict === "safe" || verdict === "forced-guess") sound++;
      if (verdict.endsWith("guess") && !fatal) chance *= 1 - risk;
    });
    assertEquals(accuracy, moves.length > 1 ? sound / (moves.length - 1) : 1);
    assertAlmostEquals(luck, chance, 1e-9);
  });
  assertEquals(verdicts.size, 5);
});

Deno.test("review: a game with no moves, or lost on the first click", () => {
  const empty = review(opens(board("*.")));
  assertEquals([empty.moves, empty.accuracy, empty.luck], [[], 1, 1]);
  const { moves, accuracy, luck, moments, summary } = review(
    opens(board("*..."), [0, 0]),
  );
  assertEquals([moves[0].verdict, moves[0].risk], ["opening", 0.25]);
  assertEquals([accuracy, luck, moments], [1, 1, [0]]);
  assertEquals(summary, "Lost on the first click.");
});

Deno.test("review: luck counts the guesses survived, not the fatal one", () => {
  const lost = review(opens(board("..", ".*"), [0, 0], [1, 9], [3, 20]));
  assertAlmostEquals(lost.luck, 2 / 3);
  assertEquals(lost.moments, [1, 2]);
  assertMatch(lost.summary, /^Lost to a forced guess .* 2 forced guesses.*67%/);
});

Deno.test("review: marks a long pause as a hesitation", () => {
  const times = [0, 300, 600, 5000, 5300].map((ms, cell) => [cell, ms]);
  const recording = opens(board(".....*"), ...times);
  const { hesitations, moments, moves } = review({
    ...recording,
    rules: { ...STANDARD_RULES, flood: false },
  });
  assertEquals([hesitations, moments, moves[3].thinkMs], [[3], [3], 4400]);
});

/** Judges an open of `cell` as the next move of a game that reached `shown`. */
function judgeNext(shown, cell) {
  const layout = sampleLayout(shown, [], seededRandom("any"));
  const moves = [...openIn(shown), cell].map((at) => [at, 0]);
  const rules = { ...STANDARD_RULES, flood: false };
  return review({ ...opens(layout, ...moves), rules }).moves.at(-1);
}

Deno.test("review: names the deduction of a safe move, and the one missed", () => {
  for (const kind of DRILL_KINDS) {
    for (let seed = 0; seed < 6; seed++) {
      const shown = makeDrill(kind, `${seed}`).position;
      const safe = judgeNext(shown, hintFor(shown).cells[0]);
      assertEquals([safe.verdict, safe.deduction], ["safe", kind], `${seed}`);
    }
  }
  const wall = position(3, "121", "...", "...");
  assertEquals(judgeNext(wall, 6).deduction, "1-2-1");
  assertEquals(judgeNext(position(1, "1.1."), 1).deduction, "one-clue");
  assertEquals(judgeNext(position(1, "1.", ".."), 1).deduction, undefined);
});

Deno.test("review: a forced guess far riskier than the best is too risky", () => {
  const shown = position(4, "2...", "....", "....", "....");
  const [poor, sound] = [1, 15].map((cell) => judgeNext(shown, cell));
  assertEquals([poor.verdict, poor.isTooRisky], ["forced-guess", true]);
  assertEquals([sound.verdict, sound.isTooRisky], ["forced-guess", false]);
  const lost = review(
    opens(board(".*..", "*...", "....", "..**"), [0, 0], [1, 9]),
  );
  assertMatch(lost.summary, /^Lost to a poorly chosen guess on move 2/);
});

Deno.test("review: keeps up with a fresh analysis through a long game", () => {
  const spec = { width: 30, height: 30, mines: 200 };
  const layout = randomBoard(spec, [0], seededRandom("long"));
  const cells = [...layout.mined.keys()].filter((at) => !layout.mined[at]);
  const game = new Game(layout);
  const { moves } = review(opens(layout, ...cells.map((cell) => [cell, 0])));
  for (const { cell, risk } of moves) {
    assertAlmostEquals(risk, analyze(game.position).mineProbability[cell]);
    game.play({ kind: "open", cell });
  }
  assert(moves.filter(({ risk }) => risk > 0).length > 20);
});

Deno.test({
  name: "review: real replays, with words for each moment",
  ignore: lacksSharedData(),
  fn() {
    for (const { file, result } of sharedJson("replays/expected.json").files) {
      const bytes = Deno.readFileSync(sharedFile(`replays/${file}`));
      const { recording } = readSource(bytes, file);
      const { moves, moments, summary } = review(recording);
      assertEquals(moves.at(-1).fatal, result === "lost", file);
      assert(summary.length < 190);
      const game = new Game(recording.layout, recording.rules);
      recording.moves.forEach((move, index) => {
        const at = moments.find((i) => moves[i].index === index);
        if (at !== undefined) {
          const { verdict, headline, explanation } = explainMove(
            game.position,
            move,
            moves[at].fatal,
          );
          assertEquals(verdict, moves[at].verdict, file);
          for (const note of [headline, ...explanation]) {
            checkNote(game.position, note);
          }
        }
        game.play(move);
      });
    }
  },
});
