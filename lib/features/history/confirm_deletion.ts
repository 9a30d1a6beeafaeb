import type { Host } from "../../controller/host.ts";
import { namedControl } from "../../controller/panel.ts";

/** Asks before deleting. It takes a panel's place, so a double click cannot answer it. */
export function confirmDeletion(
  host: Host,
  text: string,
  onConfirmed: () => void,
): void {
  let isAnswered = false;
  host.showPanel({
    name: "delete",
    title: "Delete for good?",
    items: () => [{ kind: "text", text }, {
      kind: "buttons",
      buttons: [
        { label: "Keep", command: "back", isPrimary: true },
        { label: "Delete", command: namedControl("confirm") },
      ],
    }],
    control(name) {
      if (name !== "confirm" || isAnswered) return;
      isAnswered = true;
      host.send("back");
      onConfirmed();
    },
  });
}
