import { Game } from "../../lib/engine/game.ts";
import { LEVELS } from "../../lib/engine/levels.ts";
import { deal } from "../../lib/generator/deal.ts";
import { fileStore } from "../../lib/terminal/file_store.ts";
import { sqliteArchive } from "../../lib/terminal/sqlite_archive.ts";
import { exec, ROOT } from "../support/cli.ts";
import { start } from "../support/controller.ts";
import { FULL_COLOUR, startUi } from "../support/terminal_ui.ts";

const folder = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));

const HUGE = { width: 1000, height: 1000, mines: 150_000 };
const WALK = "lllllljjjjhhhhhhhhhhhhkkkkkkkklllllljjjj";

const storage = (home) => ({
  store: fileStore(`${folder}/${home}`),
  archive: sqliteArchive(`${folder}/${home}`),
});

function opened(settings, home) {
  const screen = startUi({
    look: FULL_COLOUR,
    settings,
    seed: "1",
    ...storage(home),
  });
  screen.type(" ");
  return screen;
}

/** Times a flag and its removal, each saved to disk and painted. */
function benchFlags(name, group, settings, home) {
  const screen = opened(settings, home);
  screen.type("\x1b[H");
  Deno.bench(name, { group }, (timer) => {
    screen.type("f");
    timer.start();
    screen.type("f");
    timer.end();
    screen.type("uu");
  });
}

for (
  const [name, settings] of [["Expert", LEVELS.expert], ["1000x1000", HUGE]]
) {
  const screen = opened(settings, name);
  let step = 0;
  Deno.bench(
    `key to repaint, ${name}: move`,
    () => void screen.type(WALK[step++ % WALK.length]),
  );
  benchFlags(
    `key to repaint, ${name}: flag and save`,
    undefined,
    settings,
    name,
  );
}

const menu = opened(LEVELS.expert, "menu");
menu.type("m");
Deno.bench("key to repaint, the menu", () => void menu.type("j"));

const veteran = start(storage("veteran"));
for (let game = 0; game < 10_000; game++) {
  veteran.load("*..");
  veteran.open(2);
  await veteran.controller.close();
}
const hoarder = start(storage("hoarder"));
for (let game = 0; game < 10_000; game++) {
  const row = game.toString(2).replace(/./g, (bit) => ".*"[bit]);
  hoarder.load(`.*.${row}`);
  hoarder.open(0);
}
await hoarder.controller.close();
for (
  const [name, home] of [
    ["no games", "novice"],
    ["10,000 games", "veteran"],
    ["10,000 unfinished games", "hoarder"],
  ]
) {
  benchFlags(
    `a move with ${name} stored`,
    "history: move",
    LEVELS.expert,
    home,
  );
  Deno.bench(
    `resuming with ${name} stored`,
    { group: "history: start" },
    () => {
      start({ ...storage(home), resume: true });
    },
  );
}

Deno.bench("deal and flood 1000x1000", () => {
  const order = {
    ...HUGE,
    mines: 1,
    mode: "random",
    firstClick: "opening",
    seed: "1",
    start: 0,
  };
  new Game(deal(order)).play({ kind: "open", cell: 0 });
});

// A child starts with its parent's peak of memory, so a small shell is the parent.
const flood = await exec([
  "sh",
  "-c",
  '"$@"; true',
  "sh",
  Deno.execPath(),
  "eval",
  `
  import { startUi } from "./tests/support/terminal_ui.ts";
  const screen = startUi({ settings: { width: 1000, height: 1000, mines: 1 }, seed: "1" });
  const since = performance.now();
  screen.type(" ");
  console.log(Math.round(performance.now() - since), "ms,", Math.round(process.resourceUsage().maxRSS / 1000), "MB at peak");
`,
], { cwd: ROOT, env: { NO_COLOR: "1" } });
console.log(
  `Winning 1000x1000 in one click, cold, with its figures and frame: ${flood.out.trim()}`,
);
