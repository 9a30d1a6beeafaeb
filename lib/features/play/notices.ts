import type { Button } from "../../controller/view.ts";

/** What is said of a game until its next move. */
export type Notice = Readonly<{ text: string; button?: Button }>;

export const NOTICES = {
  resumed: { text: "Welcome back. The clock goes on from your next input." },
  setAside: {
    text: "Undo brings back the game that you left, which is kept for now.",
  },
  kept: {
    text: "The game that you left is kept, under Unfinished games.",
    button: { action: "games", label: "Unfinished games" },
  },
  moved: {
    text: "Another window went on with this game. This is how it stands now.",
  },
  movedWithHelp: {
    text:
      "Another window went on with this game, and took help, so it is now assisted.",
  },
  helped: {
    text: "Another window took help in this game, so it is now assisted.",
  },
  restored: {
    text: "The backup had more of this game. This is how it stands now.",
  },
  removed: {
    text:
      "That game is no longer among your unfinished games, so here is a new one.",
  },
  ended: {
    text: "That game ended in another window, so here is a new one.",
  },
  tooEarlyToReview: { text: "A game is reviewed once it ends." },
} as const satisfies Record<string, Notice>;
