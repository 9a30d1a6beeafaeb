import { DEFAULT_COMMAND } from "../subcommand.ts";
import {
  type CommandToComplete,
  type OptionToComplete,
  quoted,
  VALUED_FLAGS,
} from "./commands.ts";

function optionSpec({ name, help, value, choices }: OptionToComplete): string {
  const described = `[${help.replace(/[[\]]/g, "\\$&")}]`;
  if (!value) return quoted(`--${name}${described}`);
  const action = choices ? `(${choices.join(" ")})` : " ";
  return quoted(`--${name}=${described}:${value}:${action}`);
}

function commandCase(command: CommandToComplete): string {
  const { name, options, words, takesFiles } = command;
  const operands = [
    ...words.length > 0 ? [`words:argument:(${words.join(" ")})`] : [],
    ...takesFiles ? ["files:file:_files"] : [],
  ];
  return `    ${name})
      operands=(${operands.map(quoted).join(" ")})
      specs=(
        ${options.map(optionSpec).join("\n        ")}
      ) ;;`;
}

/** It works both from a folder of `fpath` and when sourced. */
export function zshScript(commands: readonly CommandToComplete[]): string {
  const names = commands.map(({ name }) => name);
  const described = commands.map(({ name, summary }) =>
    quoted(`${name}:${summary}`)
  );
  return `#compdef minesweeper

_minesweeper_commands() {
  local -a commands=(
    ${described.join("\n    ")}
  )
  _describe command commands
}

_minesweeper() {
  local command at state line context state_descr
  local -a specs operands
  local -A opt_args
  for ((at = 2; at < CURRENT; at++)); do
    case $words[at] in
      ${VALUED_FLAGS.join("|")}) ((at++)) ;;
      ${names.join("|")})
        command=$words[at]; words[at]=(); ((CURRENT--)); break ;;
    esac
  done
  case \${command:-${DEFAULT_COMMAND}} in
${commands.map(commandCase).join("\n")}
  esac
  [[ $command ]] || operands+=('commands:command:_minesweeper_commands')
  (($#operands)) && specs+=('*: :->operand')
  _arguments -S $specs && return
  [[ $state == operand ]] && _alternative $operands
}

if [[ $funcstack[1] == _minesweeper ]]; then
  _minesweeper "$@"
else
  compdef _minesweeper minesweeper
fi`;
}
