import { type Option, OPTIONS, type OptionSpec } from "../option_table.ts";
import {
  DEFAULT_COMMAND,
  optionHelp,
  type Subcommands,
} from "../subcommand.ts";

export type OptionToComplete = OptionSpec & Readonly<{ name: Option }>;

/** A subcommand, as a shell needs to know it. */
export type CommandToComplete = Readonly<{
  name: string;
  summary: string;
  options: readonly OptionToComplete[];
  /** The words that an operand can be, besides any files. */
  words: readonly string[];
  takesFiles: boolean;
}>;

export function commandsToComplete(all: Subcommands): CommandToComplete[] {
  return Object.entries(all).map(([name, command]) => {
    const { summary, usage, operands: [, most], operandChoices } = command;
    const options: Option[] = [...command.options, "help"];
    if (name === DEFAULT_COMMAND) options.push("version");
    return {
      name,
      summary,
      options: options.map((option) => ({
        ...OPTIONS[option],
        name: option,
        help: optionHelp(option, command),
      })),
      words: operandChoices ?? (usage.includes("SOURCE") ? ["last"] : []),
      takesFiles: most > 0 && !operandChoices,
    };
  });
}

/** The options whose next word is a value, and so no command. */
export const VALUED_FLAGS = Object.entries(OPTIONS)
  .filter(([, { value }]) => value).map(([name]) => `--${name}`);

/** Quotes text for bash, zsh or fish. It must have no backslash. */
export function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
