import type { Host } from "../../lib/controller/host.ts";
import { BACKUP_LINK } from "../../lib/features/history/entry.ts";
import { isStoreEmpty } from "../storage.ts";

/** Only Safari has this. It is true in an installed app, which has storage of its own. */
const { standalone } = navigator as { standalone?: boolean };

const APART =
  "An app on the Home Screen starts empty: games played in the browser stay there.";
const HOW_TO_BRING =
  "To bring them along, save a backup in the browser and import it in the app.";

/** What the backup's panel says of the Home Screen, where that matters. */
export const HOME_SCREEN_NOTE = standalone === undefined
  ? undefined
  : `${APART} ${HOW_TO_BRING}`;

export function isNewHomeScreenApp(): boolean {
  return standalone === true && isStoreEmpty();
}

export function openHomeScreen(host: Host): void {
  host.showPanel({
    name: "home",
    title: "Played here before?",
    items: () => [
      { kind: "text", text: APART },
      { kind: "text", text: HOW_TO_BRING },
      { kind: "buttons", buttons: [BACKUP_LINK] },
    ],
  });
}
