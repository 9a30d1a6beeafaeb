import { assert, assertEquals } from "@std/assert";
import { LEVELS } from "../../lib/engine/levels.ts";
import { eventually, start } from "../support/controller.ts";

/** A game that is begun, and whose menu did not load. The next try works. */
async function missingMenu() {
  let isOffline = true;
  const player = start({
    loaded: {},
    loader: (load) => isOffline ? Promise.reject(new TypeError()) : load(),
  });
  player.open(0);
  player.send("menu");
  await eventually(() => player.controller.canRetry);
  isOffline = false;
  return player;
}

async function retried({ controller }) {
  controller.retry();
  await eventually(() => !controller.isBusy);
  return [controller.view.sheet?.name, controller.view.warning];
}

Deno.test("loading: a retry goes on with what was asked for", async () => {
  assertEquals(await retried(await missingMenu()), ["menu", undefined]);
});

Deno.test("loading: a retry does nothing once the player has moved on", async () => {
  const player = await missingMenu();
  player.send("right");
  assertEquals(await retried(player), [undefined, undefined]);
});

Deno.test("loading: a retry does nothing once another window has moved", async () => {
  const player = await missingMenu();
  const other = start({ store: player.store, resume: true });
  other.flag(other.tiles.indexOf("."));
  assertEquals(await retried(player), [undefined, undefined]);
});

/** A player whose features load only once `release` is called. */
function onSlowLine(options = {}) {
  const held = Promise.withResolvers();
  const loader = (load) => held.promise.then(load);
  const player = start({ loaded: {}, loader, ...options });
  const release = () => {
    held.resolve();
    return eventually(() => !player.controller.isBusy);
  };
  return { player, release };
}

Deno.test("loading: a click meant for one board does not land on the next", async () => {
  const { player, release } = onSlowLine();
  player.send("daily");
  for (let cell = 0; cell < 20; cell++) player.flag(cell);
  await release();
  const { title, minesLeft } = player.controller.view;
  assertEquals([title.split(" ")[0], minesLeft], ["Daily", 40]);
});

Deno.test("loading: a click waits for code that leaves its board on show", async () => {
  const { player, release } = onSlowLine({ settings: LEVELS.expert });
  player.open(0);
  player.send("hint");
  player.flag(player.tiles.indexOf("."));
  await release();
  assertEquals(player.controller.view.minesLeft, 98);
});

for (const press of ["menu", { type: "show", name: "menu" }]) {
  Deno.test(`loading: ${JSON.stringify(press)} pressed twice opens one menu`, async () => {
    const { player, release } = onSlowLine();
    player.send(press);
    player.send(press);
    await release();
    assertEquals(player.controller.depth, 1);
  });
}

Deno.test("loading: a retry gives a loss all that it would have had", async () => {
  const lose = (player) => {
    const cells = [...player.tiles].keys();
    while (player.controller.view.status !== "lost") {
      player.open(cells.next().value);
    }
  };
  const options = { settings: LEVELS.expert, seed: "7" };
  const online = start(options);
  lose(online);
  let isOffline = true;
  const player = start({
    ...options,
    loaded: {},
    loader: (load) => isOffline ? Promise.reject(new TypeError()) : load(),
  });
  lose(player);
  await eventually(() => player.controller.canRetry);
  isOffline = false;
  await retried(player);
  const { message, details } = online.controller.view;
  assert(message);
  const { view } = player.controller;
  assertEquals([view.message, view.details], [message, details]);
});
