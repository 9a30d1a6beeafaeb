import { DEFAULT_COMMAND } from "../subcommand.ts";
import {
  CHOICES,
  type CommandToComplete,
  quoted,
  VALUED_FLAGS,
} from "./commands.ts";

function commandCase(command: CommandToComplete): string {
  const flags = command.options.map(({ name }) => `--${name}`).join(" ");
  const words = command.words.join(" ");
  return `    ${command.name}) options=${quoted(flags)} words=${
    quoted(words)
  }` +
    ` files=${command.takesFiles} ;;`;
}

function valueCases(): string[] {
  return Object.entries(CHOICES).map(([name, choices]) =>
    `    --${name}) words=${quoted(choices.join(" "))} ;;`
  );
}

/**
 * Bash splits `--level=ex` into three words. Under `-o filenames` it ends a
 * word with a slash if a folder has that name, so our own words turn that off.
 * The Bash 3 of macOS has no `compopt` to do so.
 */
export function bashScript(commands: readonly CommandToComplete[]): string {
  const names = commands.map(({ name }) => name);
  return `_minesweeper() {
  local word=\${COMP_WORDS[COMP_CWORD]} before=\${COMP_WORDS[COMP_CWORD-1]}
  local command= options= words= files=false at
  [[ $word == = ]] && word=
  [[ $before == = ]] && before=\${COMP_WORDS[COMP_CWORD-2]}
  for ((at = 1; at < COMP_CWORD; at++)); do
    case \${COMP_WORDS[at]} in
      ${VALUED_FLAGS.join("|")})
        [[ \${COMP_WORDS[++at]} == = ]] && ((at++)) ;;
      ${names.join("|")})
        command=\${COMP_WORDS[at]}; break ;;
    esac
  done
  case \${command:-${DEFAULT_COMMAND}} in
${commands.map(commandCase).join("\n")}
  esac
  [[ $command ]] || words+=' ${names.join(" ")}'
  [[ $word == -* || ! $words && $files == false ]] && words=$options files=false
  case $before in
    ${VALUED_FLAGS.join("|")}) words= files=false ;;
  esac
  case $before in
${valueCases().join("\n")}
  esac
  COMPREPLY=($(compgen -W "$words" -- "$word"))
  [[ $COMPREPLY ]] && compopt +o filenames 2>/dev/null
  local match
  while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
    $files && compgen -f -- "$word"
  )
}
complete -o filenames -F _minesweeper minesweeper`;
}
