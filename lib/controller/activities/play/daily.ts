import { dayOf } from "../../../base/wording.ts";
import type { Host } from "../../host.ts";
import { givenBoard } from "./given_board.ts";

/** Plays a day's board, or goes on with it. */
export function playDaily(host: Host, daily = dayOf(host.date())): void {
  host.work("dailyBoard", [daily], (dealt) => {
    const given = givenBoard({ format: "daily", ...dealt }, host.settings());
    const board = { ...given.board, mode: "no-guess" } as const;
    host.games().playGiven({ ...given, board, daily });
  });
}
