import { DEFAULT_COMMAND } from "../subcommand.ts";
import { type CommandToComplete, quoted, VALUED_FLAGS } from "./commands.ts";

function commandLines(command: CommandToComplete): string[] {
  const { name, summary, options, words, takesFiles } = command;
  const names = name === DEFAULT_COMMAND ? `${name} none` : name;
  const within = `complete -c minesweeper -n '__minesweeper_runs ${names}'`;
  return [
    `complete -c minesweeper -n '__minesweeper_runs none' -a ${name}` +
    ` -d ${quoted(summary)}`,
    ...takesFiles ? [`${within} -n 'not __minesweeper_wants_value' -F`] : [],
    ...words.length > 0 ? [`${within} -a ${quoted(words.join(" "))}`] : [],
    ...options.map(({ name, help, value, choices = [] }) => {
      const argument = value ? ` -x -a ${quoted(choices.join(" "))}` : "";
      return `${within} -l ${name}${argument} -d ${quoted(help)}`;
    }),
  ];
}

export function fishScript(commands: readonly CommandToComplete[]): string {
  const names = commands.map(({ name }) => name);
  return `set -g __minesweeper_valued ${VALUED_FLAGS.join(" ")}

function __minesweeper_wants_value
    contains -- (commandline -opc)[-1] $__minesweeper_valued
    or string match -q -- '--*=*' (commandline -ct)
end

function __minesweeper_runs
    set -l found none
    set -l before
    for word in (commandline -opc)[2..-1]
        if contains -- $word ${names.join(" ")}
            and not contains -- "$before" $__minesweeper_valued
            set found $word
            break
        end
        set before $word
    end
    contains -- $found $argv
end

complete -c minesweeper -f
${commands.flatMap(commandLines).join("\n")}`;
}
