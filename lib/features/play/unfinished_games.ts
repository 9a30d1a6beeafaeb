import { clockText, counted, dayOf, durationText } from "../../base/wording.ts";
import { areaOf } from "../../engine/grid.ts";
import { isFirstAttempt } from "../../storage/attempt.ts";
import { type SavedGame, saveGame } from "../../storage/saved_game.ts";
import { MOST_SET_ASIDE, type Revision } from "../../storage/saved_games.ts";
import { rewound } from "./given_games.ts";
import { titleOf } from "./title.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";

const PAGE = 20;
const ABOUT_SET_ASIDE =
  `A new game sets the old one aside. The newest ${MOST_SET_ASIDE} of those are kept, and all other games for good.`;

function movesIn({ moves, given }: SavedGame): number {
  return moves.length / 2 - given;
}

/** What is left of a discarded daily only remembers its help and its clock. */
function isListed({ saved }: Revision): boolean {
  return !saved.isSetAside || movesIn(saved) > 0;
}

/** The saved games, to continue or discard. */
class UnfinishedGames implements Panel {
  readonly name = "games";
  readonly title = "Unfinished games";
  #host: Host;
  #games: Revision[];
  /** How far each game on show has come. Finding out plays it again. */
  #progress: string[] = [];
  /** These go only when the panel closes, so that a slip can be taken back. */
  #discarded = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
    this.#games = host.data.games.all().filter(isListed);
    this.#showMore();
  }

  items(): SheetItem[] {
    const games = this.#games;
    if (games.length === 0) {
      return [{ kind: "text", text: "You have no unfinished games." }];
    }
    const rows = this.#progress.map((it, at) => this.#row(games[at].saved, it));
    const items: SheetItem[] = [{ kind: "list", rows }];
    if (rows.length < games.length) {
      const label = `Show more of the ${games.length}`;
      items.push({
        kind: "buttons",
        buttons: [{ label, command: control("more") }],
      });
    }
    if (games.some(({ saved }) => saved.isSetAside)) {
      items.push({ kind: "text", text: ABOUT_SET_ASIDE, isQuiet: true });
    }
    return items;
  }

  control(name: string, id = ""): void {
    if (name === "more") this.#showMore();
    if (name === "continue") this.#host.games().resume(id);
    if (name === "discard") this.#discarded.add(id);
    if (name === "keep") this.#discarded.delete(id);
  }

  close(): void {
    const { data, warn } = this.#host;
    if (this.#discarded.size > 0) this.#host.games().forgetReplaced();
    for (const revision of this.#games) {
      const { saved: { id }, text } = revision;
      if (!this.#discarded.has(id)) continue;
      const outcome = data.games.replace(id, text, this.#remainsOf(revision));
      if (outcome === "outdated" && data.games.get(id)) {
        warn(
          "A game was not discarded, because another window went on with it",
        );
      }
    }
  }

  /** Discarding a daily's moves gives the day no fresh first attempt. */
  #remainsOf(revision: Revision): SavedGame | undefined {
    const { data, now, date } = this.#host;
    const attempt = data.games.restore(revision);
    if (!attempt || !isFirstAttempt(attempt)) return;
    return { ...saveGame(rewound(attempt, now), date()), isSetAside: true };
  }

  #showMore(): void {
    const shown = this.#progress.length;
    for (const revision of this.#games.slice(shown, shown + PAGE)) {
      const { saved } = revision;
      const open = this.#host.data.games.restore(revision)?.game.score ?? 0;
      const safe = areaOf(saved.board) - saved.board.mines;
      const moves = counted(movesIn(saved), "move");
      this.#progress.push(
        `${open} of ${safe} cells open, ${moves} in ${durationText(saved.ms)}`,
      );
    }
  }

  #row(saved: SavedGame, progress: string): Row {
    const { id, savedAt, isSetAside } = saved;
    const text = titleOf({ ...saved, start: saved });
    if (this.#discarded.has(id)) {
      const buttons = [{ label: "Keep", command: control("keep", id) }];
      return { text, detail: "Discarded", tone: "quiet", buttons };
    }
    const command = control("continue", id);
    if (id === this.#host.games().id) {
      const detail = `${progress}, on the board now`;
      return { text, detail, tone: "current", command };
    }
    const isTodays = isFirstAttempt(saved) &&
      saved.daily === dayOf(this.#host.date());
    const buttons = isTodays
      ? undefined
      : [{ label: "Discard", command: control("discard", id) }];
    const when = `${isSetAside ? "set aside" : "left"} ${clockText(savedAt)}`;
    return { text, detail: `${progress}, ${when}`, command, buttons };
  }
}

export function openUnfinishedGames(host: Host): void {
  host.showPanel(new UnfinishedGames(host));
}
