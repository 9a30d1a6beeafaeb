import "../../coach/en.ts";
import type { CommandOf } from "../../controller/commands.ts";
import type { Host } from "../../controller/host.ts";
import type { KeyTable } from "../../controller/keys/binding.ts";
import { EDGES } from "../../engine/partial_position.ts";
import { openEditor } from "./editor.ts";
import { say } from "./en.ts";
import { EDITOR_JOBS } from "./entry.ts";
import { EDITOR_KEYS } from "./keys.ts";

export { openPosition } from "./editor.ts";

export const SCREENS = { editor: openEditor };

export const KEYS: KeyTable = {
  heading: say.keysHeading,
  taken: say.keyTaken,
  names: {
    ...Object.fromEntries(
      [..."012345678"].map((it) => [`write-${it}`, say.writeAction(it)]),
    ),
    ...Object.fromEntries(EDGES.map((it) => [`cut-${it}`, say.cutAction(it)])),
    "cover": say.coverAction,
    "use-total": say.useTotalAction,
    "size": say.sizeAction,
    "share-position": say.shareAction,
  },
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
