import { contentsOf } from "../../../formats/contents.ts";
import type { Host } from "../../host.ts";

/** Opens the replay of a result in the history. */
export async function watchStored(host: Host, id = ""): Promise<void> {
  const recording = await host.data.history.replay(id);
  if (recording) {
    const source = { format: "game", ...contentsOf(recording) };
    host.send({ type: "load", source });
  } else host.warn("Cannot find the replay of that game");
  host.redraw();
}
