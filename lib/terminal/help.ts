import { capitalised, type Figure } from "../base/wording.ts";
import { type OptionName, OPTIONS } from "./option_table.ts";
import { beside, padded, textOf, wrap } from "./screen/text_flow.ts";
import { GROUPS, optionHelp, type Subcommand } from "./subcommand.ts";
import { SUBCOMMANDS } from "./subcommands.ts";

const WIDTH = 79;
const NAME_WIDTH = 22;
const NO_PEN = { text: "", ground: "" };

const COMMON_OPTIONS: readonly OptionName[] = [
  "level",
  "mode",
  "daily",
  "size",
  "mines",
  "theme",
  "plain",
  "help",
  "version",
];

const ABOUT_SOURCES =
  "A SOURCE is a file, - for standard input, a game ID, a link, or last.";

/** Returns a name, with its text wrapped beside it. */
function rowLines([name, text]: Figure): string[] {
  const lead = padded([[`  ${name} `, NO_PEN]], NAME_WIDTH, NO_PEN);
  return beside(lead, wrap(text, NO_PEN, WIDTH - NAME_WIDTH), NO_PEN).map(
    textOf,
  );
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", `${heading}:`, ...lines] : [];
}

function optionLines(
  names: readonly OptionName[],
  command?: Subcommand,
): string[] {
  return names.flatMap((name) =>
    rowLines([
      `--${name} ${OPTIONS[name].value ?? ""}`,
      optionHelp(name, command),
    ])
  );
}

function exampleLines(examples: readonly string[] = []): string[] {
  return section("Examples", examples.map((it) => `  minesweeper ${it}`));
}

function commandHelp(command: Subcommand): string[] {
  const { usage, summary, options, examples } = command;
  return [
    `Usage: minesweeper ${usage}${options.length > 0 ? " [OPTIONS]" : ""}`,
    "",
    `${capitalised(summary)}.`,
    ...usage.includes("SOURCE") ? [ABOUT_SOURCES] : [],
    ...section("Options", optionLines(options, command)),
    ...exampleLines(examples),
  ];
}

function overview(): string[] {
  const commands = Object.values(SUBCOMMANDS);
  const groups = GROUPS.flatMap((heading) =>
    section(
      heading,
      commands.filter(({ group }) => group === heading)
        .flatMap(({ usage, summary }) => rowLines([usage, summary])),
    )
  );
  return [
    "Minesweeper that need not come down to a coin toss.",
    "",
    "Usage: minesweeper [COMMAND] [OPTIONS]",
    ...groups,
    ...section("Common options", optionLines(COMMON_OPTIONS)),
    ...exampleLines(SUBCOMMANDS.play.examples?.slice(0, 2)),
    "",
    ABOUT_SOURCES,
    "For all of a command's options, try minesweeper play --help.",
  ];
}

/** Returns the help for one subcommand, or the overview of them all. */
export function helpLines(name?: string): string[] {
  return name ? commandHelp(SUBCOMMANDS[name]) : overview();
}
