import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { dailyBoard } from "../../lib/generator/daily.ts";
import { DAILY } from "../../lib/storage/daily_results.ts";
import { memoryStore } from "../../lib/storage/store.ts";
import { eventually, start } from "../support/controller.ts";

const show = (name, subject) => ({ type: "show", name, subject });

/** A window at a time in March 2030, such as "10T12:00". */
function at(time, store = memoryStore(), options = {}) {
  const date = () => Date.parse(`2030-03-${time}Z`);
  return start({ store, date, resume: true, ...options });
}

function finish(player, day, isWin = true) {
  const { mined } = dailyBoard(`2030-03-${day}`).layout;
  player.send("right");
  player.wait(83_000);
  if (!isWin) return player.open(mined.indexOf(1));
  mined.forEach((isMine, cell) => {
    if (!isMine && player.tiles[cell] === ".") player.open(cell);
  });
}

function play(store, day, isWin = true, time = `${day}T12:00`) {
  const player = at(time, store);
  player.send(show("daily", `2030-03-${day}`));
  finish(player, day, isWin);
  return player;
}

function calendar(player) {
  if (player.view.sheet?.name !== "calendar") player.send("calendar");
  const item = (kind) => player.view.sheet.items.find((it) => it.kind === kind);
  return {
    text: item("text").text,
    ...Object.fromEntries(item("figures").figures),
    cells: item("grid").cells,
  };
}

Deno.test("daily: the first attempt is the day's result, and later ones are practice", async () => {
  const store = memoryStore();
  const first = play(store, 10, false);
  first.send("undo");
  finish(first, 10);
  assertStringIncludes(first.view.message, "practice");
  first.send("restart");
  assertStringIncludes(first.view.title, "practice");
  finish(first, 10);
  const later = at("10T21:30", store);
  later.send("daily");
  assertEquals(
    calendar(later).text,
    "Lost after 1:23, without help. The next board comes in 2 hours 30 minutes.",
  );
  later.press("Practise");
  finish(later, 10);
  await first.controller.close();
  const { standings } = await later.records();
  assertEquals(
    standings.map(({ level, played, won }) => [level, played, won]),
    [["daily", 1, 0]],
  );
});

Deno.test("daily: a win says whether it had help, the streak and the wait", () => {
  const store = memoryStore();
  play(store, "09");
  const player = at("10T23:00", store);
  player.send("daily", "hint");
  finish(player, 10);
  assertEquals(
    player.view.message,
    "This is the day's result, with help. Your streak is 2 days. The next board comes in 1 hour.",
  );
  assertEquals(player.controller.daily, { isDone: true, streak: 2 });
});

Deno.test("daily: nothing rewinds its clock or wipes its moves", async () => {
  const { mined } = dailyBoard("2030-03-10").layout;
  const ways = [
    [],
    ["new"],
    [{ type: "set", settings: { mode: "fair" } }],
    ["new", "open", "new", "games"],
  ];
  for (const commands of ways) {
    const player = at("10T12:00");
    player.send("daily");
    player.flag(mined.indexOf(1));
    player.wait(605_000);
    const { tiles } = player;
    player.send(...commands, "daily");
    assertEquals([player.tiles, player.view.seconds], [tiles, 605]);
    await player.controller.close();
    const later = at("10T13:00", player.store);
    later.send("daily");
    assertEquals([later.tiles, later.view.seconds], [tiles, 605]);
  }
});

Deno.test("daily: restarting the first attempt is help, and today's cannot be discarded", () => {
  const player = at("10T12:00");
  player.send("daily");
  player.flag(player.tiles.indexOf("."));
  player.wait(60_000);
  player.send("restart");
  assertEquals([player.view.seconds, player.view.title], [
    60,
    "Daily 2030-03-10, assisted",
  ]);
  player.send("new", "games");
  assertEquals(
    player.view.sheet.items[0].rows.map((
      { text, buttons },
    ) => [text, !!buttons]).sort(),
    [["Daily 2030-03-10, assisted", false], [
      "Daily 2030-03-10, practice",
      true,
    ]],
  );
});

Deno.test("daily: a streak counts wins on their day, and an earlier day does not mend it", () => {
  const store = memoryStore();
  for (const day of ["01", "02", "03", "05", "06"]) play(store, day);
  const late = play(store, "04", true, "07T09:00");
  assertStringIncludes(late.view.message, "mends no streak");
  const { Streak, "Best streak": best, Won, cells } = calendar(late);
  assertEquals([Streak, best, Won], ["2 days", "3 days", "6 of 6"]);
  assertEquals(
    cells.slice(3, 12).map((cell) => cell?.tone),
    [undefined, ...Array(6).fill("good"), "current", "quiet"],
  );
  assertEquals(calendar(at("08T00:01", store)).Streak, "0 days");
  play(store, "07", true, "08T00:01");
  assertEquals(calendar(at("08T00:02", store)).Streak, "3 days");
  assertEquals(calendar(play(store, "08", false)).Streak, "0 days");
});

Deno.test("daily: the calendar plays an earlier day, and refuses a later one", () => {
  const player = at("10T12:00");
  player.send("calendar");
  player.press("Earlier month");
  player.send(calendar(player).cells.at(-1).command);
  player.press("Play");
  assertEquals(player.view.title, "Daily 2030-02-28");
  player.send(show("daily", "2030-03-11"));
  assertStringIncludes(player.view.warning, "today is 2030-03-10");
  player.send(show("daily", "constructor"));
  assertStringIncludes(player.view.warning, "YYYY-MM-DD");
});

Deno.test("daily: sharing gives a few lines and a link, and nothing of the board", async () => {
  const shared = [];
  const platform = {
    linkTo: (id) => `https://example.org/#${id}`,
    share: (text) => (shared.push(text), Promise.resolve("It is copied.")),
  };
  const player = at("10T12:00", memoryStore(), { platform });
  player.send("daily");
  finish(player, 10);
  player.send("share");
  await eventually(() => player.view.message === "It is copied.");
  player.send("daily");
  player.press("Share");
  assertEquals(shared[0], shared[1]);
  assert(
    /^Minesweeper daily 2030-03-10\nWon in 1:23, without help\nAccuracy \d+%\nStreak 1 day\nhttps:..example.org.#daily$/
      .test(shared[0]),
    shared[0],
  );
  player.send(show("daily", "2030-03-01"));
  finish(player, 10);
  player.send("share");
  assertStringIncludes(shared[2], "example.org/#daily-2030-03-01");
});

Deno.test("daily: merging two players' days keeps each day's first result", () => {
  const [one, other] = [memoryStore(), memoryStore()];
  play(one, "01");
  play(one, "02", true, "02T18:00");
  play(other, "02", false);
  const [ours, theirs] = [one, other].map((store) =>
    DAILY.check(JSON.parse(store.read("daily")))
  );
  const merged = DAILY.merge(ours, theirs);
  assertEquals(Object.values(merged.days).map(({ won }) => won), [true, false]);
  assertEquals([DAILY.merge(theirs, ours), DAILY.merge(merged, theirs)], [
    merged,
    merged,
  ]);
});

Deno.test("daily: the calendar reviews a finished day", async () => {
  const player = at("10T12:00", memoryStore());
  player.send("daily");
  finish(player, 10);
  player.send("daily");
  player.press("Review");
  assertEquals(player.view.warning, undefined);
  await eventually(() => player.view.screen === "review");
  assertEquals(player.view.sheet, undefined);
});
