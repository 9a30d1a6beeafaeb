import { assert, assertEquals, assertMatch } from "@std/assert";
import { insightsOf } from "../../../lib/coach/insights.ts";
import { NO_GAMES, tallyGames } from "../../../lib/coach/insights_tally.ts";
import { LEVELS } from "../../../lib/engine/levels.ts";
import { encodeRecording } from "../../../lib/formats/own_replay.ts";
import { writeSource } from "../../../lib/formats/write.ts";
import { INLINE_RUNNER } from "../../../lib/features/run_job.ts";
import { memoryStore } from "../../../lib/storage/store.ts";
import { simulate, WEAKNESSES } from "../../coach/simulated_player.ts";
import { inFolder } from "../../support/cli.ts";
import { eventually, show, start } from "../../support/controller.ts";
import { format1Entries } from "../../support/games.ts";
import { hasSharedData, sharedFile } from "../../support/shared_data.ts";

const winsOf = (traits) =>
  simulate(1, { wins: 50, isLucky: true, ...traits }).filter(({ won }) => won);
const WASTEFUL = winsOf({ weakness: WEAKNESSES["wasted-clicks"], haste: 1 });

function playerWith(games, options) {
  const store = memoryStore();
  for (const [n, { recording }] of games.entries()) {
    for (const entry of format1Entries(n, recording)) store.write(...entry);
  }
  return start({ store, ...options });
}

async function sheetOf(player) {
  player.send(show("insights"));
  await eventually(() =>
    player.view.sheet.items.some(({ kind }) => kind === "list")
  );
  const { items } = player.view.sheet;
  const advice = items[items.findIndex(({ kind }) => kind === "heading") + 1];
  return { tips: advice.rows ?? [], text: JSON.stringify(items) };
}

Deno.test("a fast player is told their habit and the price of their guesses, with examples", async () => {
  const player = playerWith(WASTEFUL);
  const { tips, text } = await sheetOf(player);
  assertEquals(tips.length, 2);
  assertMatch(tips[0].text, /^1\. Wasted clicks: \d\.\d\ds a game$/);
  assertMatch(tips[1].text, /^2\. Quick guesses: about \d+% of your chance/);
  assertMatch(
    tips[1].detail,
    /In 50 wins.*between \d+% and \d+%.*A list of wins hides this.*move \d+ takes a risk/,
  );
  assert(!/overlooked|mistake|Drill/.test(text));
  player.press("Example");
  await eventually(() => player.view.screen === "review");
  const [, move] = /before move (\d+)/.exec(tips[0].detail);
  assertMatch(player.view.headline, new RegExp(`^Move ${move}\\b`));
});

Deno.test("a sound player sees where the time goes, and no advice", async () => {
  for (const device of ["mouse", "keyboard", "touch"]) {
    const player = playerWith(winsOf({ devices: [device] }));
    const { tips, text } = await sheetOf(player);
    assertEquals(tips, [], device);
    assertMatch(
      text,
      /last 50 wins \(Intermediate, flags\).*No weakness was found.*Moving is not tested/,
    );
    const { detail } = player.view.sheet.items.at(-1).rows.find(({ text }) =>
      text === "Going back"
    );
    const [, move] = /move (\d+) is far back/.exec(detail);
    player.press("Going back");
    await eventually(() => player.view.screen === "review");
    assertMatch(player.view.headline, new RegExp(`^Move ${move}\\b`));
  }
});

Deno.test("avoidable time is stated, the dearest first, and a weakness only once", async () => {
  const statedIn = async (games) => {
    const player = playerWith(games);
    await sheetOf(player);
    const { items } = player.view.sheet;
    const at = items.findIndex(({ text }) => /^Avoidable/.test(text));
    return at < 0 ? [] : items[at + 1].rows;
  };
  const rows = await statedIn(
    winsOf({ idleClick: 0.18, idleFlag: 0.12, oversight: 0.03 }),
  );
  const costs = rows.map(({ text }) => +/([\d.]+)s a game$/.exec(text)[1]);
  assert(costs.length > 1);
  assertEquals(costs, costs.toSorted((a, b) => b - a));
  assert(rows.every(({ buttons }) => buttons[0].label === "Example"));
  assert(!JSON.stringify(await statedIn(WASTEFUL)).includes("Wasted"));
});

Deno.test("a hand that has got quicker is named as most of the difference", async () => {
  const games = [
    ...winsOf({ wins: 40, handFactor: 1.6 }),
    ...winsOf({ wins: 10 }),
  ];
  assertMatch(
    (await sheetOf(playerWith(games))).text,
    /Moving and clicking make up [\d.]+s, which is most of the difference/,
  );
});

Deno.test(
  "insights and stats --by-3bv say what they leave out, and agree with their JSON",
  inFolder(async ({ folder, run, json }) => {
    for (const [at, player] of ["Ada", "Bo", "Bo"].entries()) {
      const { recording } = WASTEFUL[at];
      Deno.writeFileSync(
        `${folder}/${at}.evf`,
        writeSource({ recording, player }, "evf"),
      );
    }
    await run("import .");
    assertMatch((await run("stats")).out, /by (Ada|Bo); \d/);
    await run("claim Ada");
    for (const command of ["insights", "stats --by-3bv"]) {
      assertMatch(
        (await run(command)).out,
        /leaves out 2 (games|wins) imported/,
      );
    }
    assertEquals((await json("stats --by-3bv")).map(({ games }) => games), [1]);
    assertEquals((await json("insights --advice"))[0].player, "Ada");
    assertMatch(
      (await run("insights --level beginner")).out,
      /fits these filters/,
    );
  }),
);

Deno.test("a beginner is sent to the drills, and not told to drop their flags", async () => {
  const { tips } = await sheetOf(
    playerWith(winsOf({ handFactor: 4, thinkFactor: 12, idleFlag: 1 })),
  );
  assert(tips.length > 0);
  assert(tips.every(({ buttons }) => buttons[0].label === "Drill"));
});

Deno.test("wins are studied once, and again after an older or damaged record of them", async () => {
  let games = 0;
  const runner = {
    ...INLINE_RUNNER,
    start(request, reply) {
      if (["tallyGames", "studyWins"].includes(request.name)) {
        games += request.args.at(-1).length;
      }
      INLINE_RUNNER.start(request, reply);
    },
  };
  const player = playerWith(WASTEFUL, { runner });
  const first = await sheetOf(player);
  const stored = player.store.read("insights");
  for (
    const [text, reviewed] of [
      [stored, 0],
      [stored.replace('"version":2', '"version":1'), 100],
      [stored.replace('"usualMs":', '"usualMs":"x","was":'), 50],
      [stored.replace('"range":', '"was":'), 50],
    ]
  ) {
    player.store.write("insights", text);
    games = 0;
    assertEquals(await sheetOf(player), first);
    assertEquals([games, player.view.warning], [reviewed, undefined]);
  }
});

Deno.test(
  "insights --json --advice gives the advice as data, and --json alone a line per kind",
  inFolder(async ({ run, json, write }) => {
    for (const { ref, recording } of WASTEFUL) {
      write(`${ref}.json`, JSON.stringify(encodeRecording(recording)));
    }
    await json("import .");
    assertEquals((await json("insights")).length, 8);
    const [{ advice, parts, wins, level }] = await json("insights --advice");
    assertEquals(
      [advice.map(({ about }) => about), parts.length, wins, level],
      [["wasted-clicks", "quick-guesses"], 13, 50, "intermediate"],
    );
    const { ref, move } = advice[1].example;
    const [{ moves }] = await json(`review ${ref}`);
    assertEquals(moves[move - 1].verdict, "needless-guess");
    assert(
      (await run("insights")).out.includes(
        `minesweeper review ${ref} --move ${move}\n`,
      ),
    );
  }),
);

Deno.test("wins in another style or at another level are not compared with these", async () => {
  const others = [
    ...winsOf({ wins: 21, usesFlags: false }),
    ...winsOf({ wins: 55, board: LEVELS.beginner }),
  ];
  const { text } = await sheetOf(playerWith([...WASTEFUL, ...others]));
  assertMatch(text, /last 50 wins \(Intermediate, flags\)/);
});

Deno.test(
  "the real replays, mostly of ranked players, are sent to no first lesson",
  { ignore: !hasSharedData },
  inFolder(async ({ folder, run }) => {
    for (const { name } of Deno.readDirSync(sharedFile("replays"))) {
      Deno.copyFileSync(sharedFile(`replays/${name}`), `${folder}/${name}`);
    }
    await run("import .");
    const { out } = await run("insights");
    assertMatch(out, /^From 46 games/);
    assert(!/overlooked|mistake|train/.test(out), out);
  }),
);

Deno.test("a slow hand on the keys is not taken for slow thought", async () => {
  const thought = { "1-1": 50, "1-2": 50, otherPairMs: 50, puzzleMs: 50 };
  const hand = { devices: ["keyboard"], usesFlags: false, handFactor: 2.5 };
  const games = winsOf({ wins: 100, ...thought, ...hand });
  assert(insightsOf(tallyGames(NO_GAMES, games)).advice.length > 0);
  assertEquals((await sheetOf(playerWith(games))).tips, []);
});
