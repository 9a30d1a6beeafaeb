// Runs command lines, and keeps what they print as a transcript.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exec } from "../support/cli.ts";
import { INPUTS } from "./player.ts";
import { START } from "./world.ts";

export const THIS_CHECKOUT = new URL("../../", import.meta.url);
const DRIVER = fileURLToPath(new URL("cli_driver.ts", import.meta.url));

/** Returns a new folder with the inputs, and a copy of a release's `stored/`. */
export function terminalOf(checkout, stored?) {
  const folder = Deno.makeTempDirSync({ prefix: "minesweeper-" });
  const home = join(folder, "home");
  cpSync(INPUTS, join(folder, "inputs"), { recursive: true });
  if (stored) cpSync(stored, folder, { recursive: true });
  const config = fileURLToPath(new URL("deno.json", checkout));
  const deno = [Deno.execPath(), "run", "--quiet", "-P", "--config", config];

  async function runTogether(lines, { start = START, isKilled } = {}) {
    const calls = lines.map((line) => line.split(" < ")[0].split(" "));
    const typed = lines[0].split(" < ")[1];
    const cli = new URL("cli.ts", checkout);
    const { code, out, err } = await exec(
      [...deno, DRIVER, JSON.stringify({ cli, calls, start, isKilled })],
      {
        input: typed ? `${typed.replaceAll("; ", "\n")}\n` : "",
        cwd: folder,
        env: { MINESWEEPER_HOME: home, TZ: "UTC", LC_ALL: "C.UTF-8" },
      },
    );
    if (code !== 0) throw new Error(`Cannot run ${lines.join(", ")}: ${err}`);
    const [outs, errs] = [out.split("\0"), err.split("\0")];
    return lines.map((line, at) => ({
      line,
      out: outs[2 * at],
      err: errs[2 * at],
      status: Number(outs[2 * at + 1]),
    }));
  }

  return {
    folder,
    home,
    /** Runs lines in turn. One that ends in `< typed; lines` has a process to itself. */
    async run(lines, options?) {
      const results = [];
      while (results.length < lines.length) {
        const rest = lines.slice(results.length);
        const typing = rest.findIndex((line) => line.includes(" < "));
        const batch = typing < 0 ? rest : rest.slice(0, typing || 1);
        results.push(...await runTogether(batch, options));
      }
      return results;
    },
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

const isForPrograms = (line) => /--json|--csv|^export -$/.test(line);

export const writeCalls = (file, results) =>
  Deno.writeTextFileSync(
    file,
    results.map(({ line, out, status }) =>
      `$ ${line}\n${isForPrograms(line) ? out : ""}exit ${status}\n`
    ).join(""),
  );

export const readCalls = (file) =>
  [...Deno.readTextFileSync(file).matchAll(/^\$ (.*)\n([^]*?)^exit (\d+)$/gm)]
    .map(([, line, out, status]) => ({ line, out, status: Number(status) }));

/** Of words for people, only the type is promised. */
const withoutWording = (name, value) =>
  ["text", "notes", "error"].includes(name) ? typeof value : value;

const jsonLines = (text) =>
  text.split("\n").filter(Boolean).map((it) => JSON.parse(it, withoutWording));

/** A column keeps its place and its quoting, and more may follow. */
function csvRows(text) {
  const rows = text.split("\n").filter(Boolean)
    .map((line) => line.match(/(?<=^|,)("([^"]|"")*"|[^,]*)/g));
  return rows.map((row) =>
    Object.fromEntries(row.map((value, at) => [rows[0][at], `${at} ${value}`]))
  );
}

/** A backup's items by name, as their order is free and more may come. */
export function backupItems(text) {
  const items = jsonLines(text).flatMap(({ key, value, result, replay }) => {
    if (result) return [[`results/${result.id}`, { result, replay }]];
    if (key !== "games") return key ? [[key, value]] : [];
    // The owner is a window, which is no part of the game.
    const { owner: _, ...game } = value;
    return [[`games/${game.id}`, game]];
  });
  return Object.fromEntries(items);
}

/** What is promised of a call: its status, and any output for programs. */
export function promisedOf({ line, out, status }) {
  if (line === "export -") return { status, backup: backupItems(out) };
  if (line.includes("--csv")) return { status, rows: csvRows(out) };
  return isForPrograms(line) ? { status, out: jsonLines(out) } : { status };
}
