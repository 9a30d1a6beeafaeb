import { assert, assertEquals, assertMatch } from "@std/assert";
import { worded } from "../../../lib/base/message.ts";
import { lessonStepAt } from "../../../lib/coach/lesson.ts";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { randomBelow, seededRandom } from "../../../lib/engine/random.ts";
import { bruteOdds, checkNote } from "../../coach/support.ts";
import { start } from "../../support/controller.ts";

function toLastStep(player = start()) {
  player.send("lesson");
  player.open(0);
  player.flag(12);
  player.open(13);
  player.flag(14);
  player.open(13);
  return player;
}

Deno.test("lesson: takes the chord that it taught, and counts as no game", async () => {
  const player = toLastStep();
  assertEquals(player.view.title, "Lesson, step 6 of 6");
  player.open(19, 19);
  assertEquals([player.view.screen, player.view.status], ["train", "won"]);
  assertEquals((await player.records()).standings, []);
});

Deno.test("lesson: says what is wrong with a move, and does not play it", () => {
  const player = start();
  player.send("lesson");
  player.open(12);
  assertEquals(player.view.status, "ready");
  player.open(4);
  const { tiles } = player;
  player.open(12);
  assertEquals(player.view.headline, "That is a mine.");
  player.flag(13);
  assertMatch(player.view.headline, /Nothing shows/);
  assertEquals(player.tiles, tiles);
});

Deno.test("lesson: random clicks never lose, and each step matches its board", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = seededRandom(`${seed}`);
    const player = start();
    player.send("lesson");
    for (let clicks = 0; player.view.status !== "won"; clicks++) {
      assert(clicks < 3000 && player.view.status !== "lost");
      const { position } = player.controller.source;
      const { note } = worded(lessonStepAt(position));
      checkNote(position, note);
      const cell = randomBelow(random, 25);
      const risk = bruteOdds(position).get(cell);
      const type = random() < 0.6 ? "open" : "flag";
      player.send({ type, cell });
      if (risk === (type === "open" ? 0 : 1)) {
        assert(!player.view.headline || player.view.status === "won");
      }
    }
  }
});

Deno.test("lesson: ends on a fresh Beginner board, whichever way it is left", () => {
  for (const action of ["new", "back", "open"]) {
    const player = start({ rows: ["*..", "..*"] });
    player.open(1, 0);
    assertEquals(player.view.status, "lost");
    toLastStep(player).open(19);
    player.send(action);
    const { screen, status, board, minesLeft } = player.view;
    assertEquals([screen, status], ["play", "ready"]);
    assertEquals(
      { width: board.width, height: board.height, mines: minesLeft },
      LEVELS.beginner,
    );
  }
});

Deno.test("lesson: keeps the game that was in progress", () => {
  const player = start({ rows: ["*..", "..*"] });
  player.open(1);
  toLastStep(player).open(19);
  player.send("new", "games");
  assertEquals(player.view.sheet.items[0].rows.length, 1);
});
