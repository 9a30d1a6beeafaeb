import { type Option, OPTIONS } from "./options.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

const EXAMPLES = [
  "minesweeper --level expert --mode no-guess",
  "minesweeper --size 40x20 --mines 150 --theme meadow",
  "minesweeper --daily",
  "minesweeper generate --level beginner --seed 7 > board.txt",
  "minesweeper board.txt",
  "minesweeper solve position.mine --json",
  "minesweeper review game.avf",
  "minesweeper convert last game.evf",
  "minesweeper autoplay --level expert --games 1000",
];

const row = (name: string, text: string): string =>
  `  ${name.padEnd(20)}${text}`;

/** Returns the help for one subcommand, or for them all. */
export function helpLines(only?: string): string[] {
  const commands = only ? [SUBCOMMANDS[only]] : Object.values(SUBCOMMANDS);
  const options = only
    ? SUBCOMMANDS[only].options
    : Object.keys(OPTIONS) as Option[];
  const examples = EXAMPLES.filter((it) =>
    !only || it.split(" ")[1] === only ||
    only === "play" && !Object.hasOwn(SUBCOMMANDS, it.split(" ")[1])
  );
  return [
    "Minesweeper that need not come down to a coin toss. In a game, ? lists the keys.",
    "",
    "Usage: minesweeper [COMMAND] [OPTIONS]",
    "",
    ...commands.map(({ usage, summary }) => row(usage, summary)),
    "",
    "A SOURCE is a file, - for standard input, a game ID, a link, or last.",
    "",
    "Options:",
    ...options.map((name) =>
      row(`--${name} ${OPTIONS[name][0]}`, OPTIONS[name][1])
    ),
    ...examples.length > 0 ? ["", "Examples:"] : [],
    ...examples.map((example) => `  ${example}`),
  ];
}
