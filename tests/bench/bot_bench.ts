import { createInterface } from "node:readline";
import { spawn } from "node:child_process";
import { CLI, exec } from "../support/cli.ts";

const EXPERT = "--level expert --seed bench --json".split(" ");
const MOVES = 1000;

/** Starts a program, and returns a function that sends a line and awaits one. */
function talkTo([program, ...args]) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  addEventListener("unload", () => child.kill());
  return async (line) => {
    if (line) child.stdin.write(`${line}\n`);
    return JSON.parse((await lines.next()).value);
  };
}

// The bot knows the boards, so that it plays whole games with no wasted move.
const { out } = await exec([
  ...CLI,
  "generate",
  ...EXPERT,
  ..."--start 0,0 --count 5000".split(" "),
]);
const boards = out.trim().split("\n").map((line) => JSON.parse(line).rows);
const game = talkTo([...CLI, "--plain", ...EXPERT]);
let state = await game();
let played = 0;

function nextLine() {
  if (state.status === "won") return ++played && "new";
  const mines = boards[played].join("");
  const shown = state.rows.join("");
  let cell = shown.indexOf("H");
  while (mines[cell] === "*") cell = shown.indexOf("H", cell + 1);
  return `open ${cell % 30} ${Math.floor(cell / 30)}`;
}

const group = "a bot through a pipe";

Deno.bench(`${MOVES} Expert moves, each awaited`, { group }, async () => {
  for (let move = 0; move < MOVES; move++) state = await game(nextLine());
});

const echo = talkTo(["cat"]);
const reply = JSON.stringify(state);

Deno.bench(
  `${MOVES} such replies from cat`,
  { group, baseline: true },
  async () => {
    for (let move = 0; move < MOVES; move++) await echo(reply);
  },
);
