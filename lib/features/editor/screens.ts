import "../../coach/en.ts";
import type { CommandOf } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import { openEditor } from "./editor.ts";
import { say } from "./en.ts";
import { EDITOR_JOBS } from "./entry.ts";
import { EDITOR_KEYS } from "./keys.ts";

export { openPosition } from "./editor.ts";

export const SCREENS = { editor: openEditor };

export const KEYS: KeyTable = {
  heading: say.keysHeading,
  bindings: EDITOR_KEYS,
};

export function receive(
  host: Host,
  { pixels, file }: CommandOf<"picture">,
): void {
  host.work(EDITOR_JOBS.readPicture, [pixels], (read) => {
    const source = { ...read, picture: { ...read.picture!, file } };
    host.send({ type: "load", source });
  });
}
