import { messageOf } from "../../base/wording.ts";
import type { Host } from "../host.ts";
import { control } from "../panel.ts";
import type { SheetItem } from "../sheet.ts";

/** What a panel is doing or has done with files or storage, and what it says of it. */
export class Errand {
  isRunning = false;
  #host: Host;
  #outcome?: string;

  constructor(host: Host) {
    this.#host = host;
  }

  /** `work` returns a sentence for the player. A second press meanwhile does nothing. */
  run(work: () => Promise<string | void>): void {
    if (this.isRunning) return;
    this.isRunning = true;
    this.#outcome = undefined;
    this.#host.redrawAfter(
      work().catch((error) => `${messageOf(error)}.`).then((outcome) => {
        this.#outcome = outcome || undefined;
        this.isRunning = false;
      }),
    );
  }

  items(): SheetItem[] {
    return this.#outcome ? [{ kind: "text", text: this.#outcome }] : [];
  }
}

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
        { label: "Delete", command: control("confirm") },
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
