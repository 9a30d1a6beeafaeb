import type { Result } from "../../../storage/results.ts";
import type { Host } from "../../host.ts";

/** Opens the replay of a result in the history. */
export async function openStored(
  host: Host,
  result: Result | undefined,
  as?: "review",
): Promise<void> {
  const source = result && await host.data.history.sourceOf(result);
  if (source) host.send({ type: "load", source, as });
  else host.warn("Cannot find the replay of that game");
  host.redraw();
}

export async function watchStored(host: Host, id = ""): Promise<void> {
  await openStored(host, await host.data.history.result(id));
}
