import { assertEquals } from "@std/assert";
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
