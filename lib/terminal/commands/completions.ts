import { listed } from "../../base/wording.ts";
import { quote } from "../../formats/plain_text.ts";
import { bashScript } from "../completions/bash.ts";
import { commandsToComplete } from "../completions/commands.ts";
import { fishScript } from "../completions/fish.ts";
import { zshScript } from "../completions/zsh.ts";
import { type Call, UsageError } from "../options.ts";
import { print } from "../output.ts";
import type { Subcommands } from "../subcommand.ts";

const SCRIPTS = new Map([
  ["bash", bashScript],
  ["zsh", zshScript],
  ["fish", fishScript],
]);

export function run({ operands: [shell] }: Call, all: Subcommands): void {
  const script = SCRIPTS.get(shell);
  if (!script) {
    const known = listed(SCRIPTS.keys(), "or");
    throw new UsageError(
      `Cannot write completions for ${quote(shell)}: use ${known}`,
    );
  }
  print(script(commandsToComplete(all)));
}
