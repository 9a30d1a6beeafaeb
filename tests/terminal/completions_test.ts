import { exec } from "../support/cli.ts";
import { terminalTest } from "../support/terminal.ts";

const SHELLS = {
  bash: ["bash --norc", "source script"],
  zsh: ["zsh -f", "autoload -U compinit; compinit -u -D; source ./script"],
  fish: ["fish --no-config --private", "source script"],
};

/** What is typed before a Tab, and the line that it becomes. */
const CASES = [
  ["gene", "generate"],
  ["--lev", "--level"],
  ["--level exp", "--level expert"],
  ["--mode=no", "--mode=no-guess"],
  ["--seed solve --question", "--seed solve --question-marks"],
  ["--size 9x9 autop", "--size 9x9 autoplay"],
  ["autoplay --th", "autoplay --threads"],
  ["train --th", "train --theme"],
  ["info myb", "info myboard.txt"],
  ["review la", "review last"],
  ["completions f", "completions fish"],
];

/** The same, beside folders that are named as our own words are. */
const FOLDERS = ["history", "expert", "last", "replays", "my games"];
const BASH_CASES = [
  ["hist", "history "],
  ["import hist", "import history/"],
  ["./hist", "./history/"],
  ["--level exp", "--level expert "],
  ["review la", "review last "],
  ["replays", "replays/"],
  ["info my\\ g", "info my\\ games/"],
];

for (const [shell, [start, load]] of Object.entries(SHELLS)) {
  const isMissing = await exec([shell, "--version"]).then(
    () => false,
    () => true,
  );
  terminalTest(`completions: work in ${shell}`, async (terminal, place) => {
    place.write("script", (await place.run(`completions ${shell}`)).out);
    place.write("myboard.txt", "*..\n");
    place.write("minesweeper", "");
    Deno.chmodSync(`${place.folder}/minesweeper`, 0o755);
    await terminal.type(`HOME=$PWD PATH=$PWD:$PATH exec ${start}\n`);
    await terminal.type(`${load}; printf 'load%s\\n' ed\n`);
    await terminal.see("loaded");
    for (const [typed, completed] of CASES) {
      await terminal.type(`\x15minesweeper ${typed}\t|`);
      await terminal.see(RegExp(`minesweeper ${completed}[ =]?\\|`));
    }
    if (shell !== "bash") return;
    for (const name of FOLDERS) Deno.mkdirSync(`${place.folder}/${name}`);
    for (const [typed, completed] of BASH_CASES) {
      await terminal.type(`\x15minesweeper ${typed}\t|`);
      await terminal.see(`minesweeper ${completed}|`);
    }
  }, { isMissing });
}
