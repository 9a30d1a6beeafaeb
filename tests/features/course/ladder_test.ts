import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
} from "@std/assert";
import { LADDER } from "../../../lib/features/course/ladder.ts";
import { show, start } from "../../support/controller.ts";
import { clear, guessNeedlessly } from "../../support/logic.ts";

function climber(options) {
  let seeds = 0;
  const player = start({ newSeed: () => `l${seeds++}`, ...options });
  player.send(show("ladder"));
  return player;
}

const ladderOf = (player) => player.controller.documents.get(LADDER);
const next = (player) =>
  player.send(player.view.buttons.find(({ isPrimary }) => isPrimary).action);
const ratedOf = ({ view }) => Number(/rated (\d+)/.exec(view.title)[1]);

Deno.test("ladder: clean solves raise the rating and the puzzles, and the course plots it", async () => {
  const player = climber();
  const first = ratedOf(player);
  for (let solved = 0; solved < 5; solved++) {
    clear(player);
    assertMatch(player.view.message, /Your rating rises from \d+ to \d+/);
    next(player);
  }
  assert(ratedOf(player) > first);
  assertEquals((await player.records()).standings, []);
  player.send("course");
  const { line } = player.view.sheet.items.find(({ chart }) => chart).chart;
  assertEquals(line.length, 6);
  assert(line.every(([, y], at) => at === 0 || y > line[at - 1][1]));
});

Deno.test("ladder: it is always strict, and a miss counts once, whatever follows", () => {
  const player = start();
  player.controller.documents.update(
    LADDER,
    (it) => ({ ...it, rating: 1600, seed: "a" }),
  );
  player.send(show("ladder"));
  guessNeedlessly(player);
  assertMatch(player.view.message, /strict game[^]*rating falls from 1600/);
  const { rating } = ladderOf(player);
  player.send("retry");
  clear(player);
  assertMatch(player.view.message, /moved past/);
  player.send("restart");
  clear(player);
  assertEquals([ladderOf(player).rating, ladderOf(player).played], [rating, 1]);
});

Deno.test("ladder: leaving brings the same puzzle back, with its help", () => {
  const player = climber();
  const { tiles } = player;
  player.send("hint", "new");
  assertNotEquals(player.tiles, tiles);
  const later = climber({ store: player.store });
  assertEquals(later.tiles, tiles);
  clear(later);
  assertMatch(
    later.view.message,
    /With help, that counts as a miss. Your rating falls/,
  );
});

Deno.test("ladder: of two backups, the longer climb stands", () => {
  const [short, long] = [1, 9].map((played) => ({ ...LADDER.empty, played }));
  assertEquals([LADDER.merge(short, long), LADDER.merge(long, short)], [
    long,
    long,
  ]);
});

Deno.test("ladder: neither a restart nor a discard wipes the help", () => {
  const ways = [
    (player) => player.send("restart"),
    (player) => {
      player.send("hint", "new", "games");
      player.press("Discard");
      player.send("back", show("ladder"));
    },
  ];
  for (const startOver of ways) {
    const player = climber();
    player.flag(player.tiles.indexOf("."));
    startOver(player);
    assertMatch(player.view.title, /^Ladder.*assisted$/);
    clear(player);
    assertMatch(player.view.message, /rating falls/);
    player.keys("n");
    assertMatch(player.view.title, /^Ladder, rated \d+$/);
  }
});
