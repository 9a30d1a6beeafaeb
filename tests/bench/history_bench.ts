import { LEVELS } from "../../lib/engine/levels.ts";
import { writeSource } from "../../lib/formats/write.ts";
import { CLI, exec } from "../support/cli.ts";
import { format1Entries, recordingOf, writeEntries } from "../support/games.ts";
import { withHand } from "../support/hand.ts";
import { hasBrowser, LAPTOP, launch } from "../web/browser.ts";

const STORED = 100_000;
const IMPORTED = 10_000;
const COPIES = 100;
const RUNS = 5;

const folder = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Returns a command's CPU seconds and peak memory, through GNU time. */
async function measure(home, args) {
  const { err } = await exec(
    ["/usr/bin/time", "-f", "%U %S %M", ...CLI, ...args],
    { env: { MINESWEEPER_HOME: `${folder}/${home}` } },
  );
  const [user, system, kb] = err.trim().split("\n").at(-1).split(" ");
  return { seconds: +user + +system, mb: Math.round(kb / 1000) };
}

async function reportOnce(name, home, args) {
  const { seconds, mb } = await measure(home, args);
  console.log(`${name}: ${seconds.toFixed(1)} s of CPU, ${mb} MB at peak`);
}

/**
 * Writes Expert games of 8,000 pointer events each. Making one takes far longer
 * than importing it, so each is copied with other waits before its last click.
 */
function writeReplays() {
  Deno.mkdirSync(`${folder}/replays`);
  for (let n = 0; n < IMPORTED / COPIES; n++) {
    const recording = withHand(recordingOf(n, { board: LEVELS.expert }));
    const last = recording.moves.pop();
    recording.moves.push({ ...last, ms: last.ms + 1000 });
    const file = writeSource({ recording, date: "2020-01-01" }, "evf");
    // It ends with the wait, a press, a release and three bytes more.
    const wait = new DataView(file.buffer, file.length - 17);
    for (let copy = 0; copy < COPIES; copy++) {
      wait.setUint16(0, copy);
      Deno.writeFileSync(`${folder}/replays/${n}-${copy}.evf`, file);
    }
  }
}

async function measureTerminal() {
  const recordings = Array.from(
    { length: 500 },
    (_, n) =>
      recordingOf(n, { loseAfter: n % 3 ? undefined : 4, flags: n % 2 }),
  );
  let bytes = 0;
  for (let n = 0; n < STORED; n++) {
    const entries = format1Entries(n, recordings[n % recordings.length]);
    bytes += writeEntries(`${folder}/veteran`, entries);
  }
  await reportOnce(`Migrating ${STORED} games`, "veteran", ["history"]);
  const { size } = Deno.statSync(`${folder}/veteran/history.sqlite`);
  console.log(`Disk: ${size} bytes, ${(size / bytes).toFixed(2)}x the data`);
  for (
    const command of [
      "history",
      "history --3bv 10-20 --until 2030",
      "history --sort 3bv",
      "history --sort stnb",
      "stats",
      "stats --by-3bv",
      "info last",
    ]
  ) {
    const times = { veteran: [], novice: [] };
    for (let run = 0; run < RUNS; run++) {
      for (const [home, list] of Object.entries(times)) {
        list.push((await measure(home, command.split(" "))).seconds);
      }
    }
    const [full, none] = Object.values(times).map((it) =>
      median(it).toFixed(2)
    );
    console.log(`${command}: ${full} s of CPU, and ${none} s with no games`);
  }
  await reportOnce("Export", "veteran", ["export", `${folder}/backup`]);
  await reportOnce("CSV", "veteran", ["history", "--csv"]);
  writeReplays();
  await reportOnce(`Importing ${IMPORTED} Expert replays`, "importer", [
    "import",
    `${folder}/replays`,
  ]);
}

/** Runs in the page. Presses a button, and times it until some text shows. */
async function timePress([label, text]) {
  const since = performance.now();
  [...document.querySelectorAll("dialog button")]
    .find((it) => it.textContent === label).click();
  while (!document.querySelector("dialog").textContent.includes(text)) {
    if (performance.now() - since > 60_000) throw new Error(`No "${text}"`);
    await new Promise((done) => setTimeout(done, 5));
  }
  return performance.now() - since;
}

async function measurePage({ browser, url }) {
  const page = await browser.newPage(LAPTOP);
  const openMenu = async () => {
    await page.goto(url);
    await page.keyboard.press("m");
  };
  for (
    const [button, path] of [
      ["Choose a folder", "replays"],
      ["Choose files", "backup"],
    ]
  ) {
    await openMenu();
    await page.getByRole("button", { name: "Import and backup" }).click();
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: button }).click();
    await (await chooser).setFiles(`${folder}/${path}`, { timeout: 0 });
    const since = performance.now();
    await page.getByText(/^Added.*\.$/).waitFor({ timeout: 600_000 });
    const seconds = (performance.now() - since) / 1000;
    console.log(`The page, importing the ${path}: ${seconds.toFixed(1)} s`);
  }
  const steps = [["Statistics", "Played"], ["History", "Games 1 to"]];
  const times = steps.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    await openMenu();
    for (const [at, step] of steps.entries()) {
      times[at].push(await page.evaluate(timePress, step));
    }
  }
  for (const [at, [name]] of steps.entries()) {
    console.log(`The page, ${name}: ${median(times[at]).toFixed(0)} ms`);
  }
}

// Whole programs are timed here, which Deno.bench would repeat far too often.
if (
  await exec(["/usr/bin/time", "--version"]).then((it) => !it.code, () => false)
) {
  await measureTerminal();
  if (hasBrowser) {
    const site = await launch();
    await measurePage(site).finally(site.close);
  }
} else console.warn("Install GNU time to measure the history.");
