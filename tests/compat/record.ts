// Records the release that is checked out in a folder: deno task record FOLDER
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { exec } from "../support/cli.ts";
import { launch } from "../web/browser.ts";
import { COMMAND_LINES, READING_LINES } from "./command_lines.ts";
import { recordController } from "./controller_transcript.ts";
import { openBrowser, recordBrowser } from "./sample_browser.ts";
import { LATER, openDocuments, recordFolder } from "./sample_folder.ts";
import { terminalOf, THIS_CHECKOUT, writeCalls } from "./terminal.ts";

const checkout = pathToFileURL(`${resolve(Deno.args[0] ?? ".")}/`);
const git = async (...args) =>
  (await exec(["git", ...args], { cwd: checkout })).out.trim();
const release = await git("rev-parse", "--short=7", "HEAD");
if (
  !release || checkout.href === THIS_CHECKOUT.href ||
  await git("status", "--porcelain", "--untracked-files=no")
) {
  console.error("Give the folder of another, unchanged checkout of a release.");
  Deno.exit(2);
}

const library = await import(new URL("mod.ts", checkout).href);
const html = Deno.readTextFileSync(new URL("web/dist/index.html", checkout));
const folder = new URL(`recorded/${release}/`, import.meta.url);
const stored = new URL("stored/", folder);
const write = (name, text) =>
  Deno.writeTextFileSync(new URL(name, folder), `${text}\n`);
/** Writes JSON with a line for each entry. */
const writeEntries = (name, object) => {
  const lines = Object.entries(object)
    .map((entry) => entry.map((it) => JSON.stringify(it)).join(":"));
  write(name, `{\n${lines.join(",\n")}\n}`);
};

rmSync(folder, { recursive: true, force: true });
Deno.mkdirSync(stored, { recursive: true });
await recordController(library, folder);

const links = await recordFolder(library, checkout, stored);
write("stored/links.txt", links.join("\n"));
{
  using terminal = terminalOf(checkout, stored);
  const seen = await openDocuments(library, terminal.home, links);
  writeEntries("documents.json", seen);
  const read = await terminal.run(READING_LINES, { start: LATER });
  writeCalls(new URL("folder.txt", folder), read);
}
{
  using terminal = terminalOf(checkout, stored);
  Deno.removeSync(terminal.home, { recursive: true });
  const results = await terminal.run(COMMAND_LINES, { start: LATER });
  writeCalls(new URL("commands.txt", folder), results);
}

const { browser } = await launch();
const backup = new URL("backup.jsonl", stored);
const storage = await recordBrowser(browser, html, backup);
write("stored/browser.json", JSON.stringify(storage, null, 1));
writeEntries("page.json", await openBrowser(browser, html, storage));
await browser.close();
