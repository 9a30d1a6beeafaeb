import { assert, assertEquals, assertMatch } from "@std/assert";
import { INLINE_RUNNER } from "../../../lib/features/run_job.ts";
import { eventually, slowRunner, start } from "../../support/controller.ts";

const INSIGHTS = { type: "show", name: "insights" };

/** Each game overlooks a 1-2-1, and is lost. */
function lose(player, games) {
  for (let game = 0; game < games; game++) {
    player.load("*.*", "...", "...", "...");
    player.open(11);
    player.wait(500);
    player.open(0);
  }
}

async function summaryOf(player) {
  player.send(INSIGHTS);
  const { text } = await eventually(() =>
    player.view.sheet.items.find((it) => it.kind === "text" && !it.isQuiet)
  );
  return text;
}

Deno.test("insights lead to an example from the player's games, and to a drill", async () => {
  const player = start();
  assertMatch(await summaryOf(player), /no game/);
  lose(player, 3);
  assertMatch(await summaryOf(player), /3 games.*3 of 3 losses/);
  player.press("Example");
  await eventually(() => player.view.screen === "review");
  assertMatch(player.view.headline, /^Move 2,/);
  await summaryOf(player);
  player.press("Drill");
  assertMatch(player.view.title, /1-2-1/);
});

Deno.test("insights review each game once, and no assisted one", async () => {
  let reviewed = 0;
  const runner = {
    ...INLINE_RUNNER,
    start(request, reply) {
      if (request.name === "tallyGames") reviewed += request.args[1].length;
      INLINE_RUNNER.start(request, reply);
    },
  };
  const player = start({ runner });
  lose(player, 2);
  await summaryOf(player);
  lose(player, 1);
  player.load("*.*", "...", "...", "...");
  player.open(11);
  player.send("hint");
  player.open(1);
  assertMatch(await summaryOf(player), /From 3 games/);
  assertMatch(
    await summaryOf(start({ runner, store: player.store })),
    /From 3/,
  );
  assertEquals(reviewed, 3);
  player.store.write(
    "insights",
    '{"version":1,"kept":[{"count":3,"tally":7}]}',
  );
  assertMatch(await summaryOf(player), /From 3 games/);
  assertEquals([reviewed, player.view.warning], [6, undefined]);
});

Deno.test("cancelling the review of many games closes the insights", async () => {
  const first = start();
  lose(first, 1);
  await first.controller.close();
  const player = start({ store: first.store, runner: slowRunner() });
  player.send(INSIGHTS);
  await eventually(() => player.controller.isBusy);
  assert(player.view.sheet.items.some(({ kind }) => kind === "progress"));
  player.wait(1000);
  player.send("back");
  await eventually(() => !player.view.sheet);
});
