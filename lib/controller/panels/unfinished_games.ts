import { counted, dayOf, durationText } from "../../base/wording.ts";
import type { Revision } from "../../storage/saved_games.ts";
import { titleOf } from "../activities/play/title.ts";
import type { Host } from "../host.ts";
import { control, type Panel } from "./panel.ts";
import type { Row, SheetItem } from "./sheet.ts";

const PAGE = 20;

/** The saved games, to continue or discard. */
class UnfinishedGames implements Panel {
  readonly name = "games";
  readonly title = "Unfinished games";
  #host: Host;
  #games: Revision[];
  #shown = PAGE;
  /** These go only when the panel closes, so that a slip can be taken back. */
  #discarded = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
    this.#games = host.data.games.all();
  }

  items(): SheetItem[] {
    const { length } = this.#games;
    if (length === 0) {
      return [{ kind: "text", text: "You have no unfinished games." }];
    }
    const rows = this.#games.slice(0, this.#shown).map((it) => this.#row(it));
    const list: SheetItem = { kind: "list", rows };
    if (rows.length === length) return [list];
    const label = `Show more of the ${length}`;
    return [list, {
      kind: "buttons",
      buttons: [{ label, command: control("more") }],
    }];
  }

  control(name: string, id = ""): void {
    if (name === "more") this.#shown += PAGE;
    if (name === "continue") this.#host.games().resume(id);
    if (name === "discard") this.#discarded.add(id);
    if (name === "keep") this.#discarded.delete(id);
  }

  close(): void {
    const { data, warn } = this.#host;
    for (const { saved: { id }, text } of this.#games) {
      if (!this.#discarded.has(id)) continue;
      const outcome = data.games.replace(id, text, undefined);
      if (outcome === "outdated" && data.games.get(id)) {
        warn(
          "A game was not discarded, because another window went on with it",
        );
      }
    }
  }

  #row({ saved }: Revision): Row {
    const { id, moves, given, ms, savedAt, isAssisted } = saved;
    const text = titleOf({ start: saved, isAssisted });
    if (this.#discarded.has(id)) {
      const buttons = [{ label: "Keep", command: control("keep", id) }];
      return { text, detail: "Discarded", tone: "quiet", buttons };
    }
    const progress = `${counted(moves.length / 2 - given, "move")} in ${
      durationText(ms)
    }`;
    const command = control("continue", id);
    if (id === this.#host.games().id) {
      const detail = `${progress}, on the board now`;
      return { text, detail, tone: "current", command };
    }
    // Discarding today's first attempt would give a second one.
    const isFirst = saved.daily === dayOf(this.#host.date()) &&
      !saved.isPractice;
    const buttons = isFirst
      ? undefined
      : [{ label: "Discard", command: control("discard", id) }];
    return { text, detail: `${progress}, ${dayOf(savedAt)}`, command, buttons };
  }
}

export function openUnfinishedGames(host: Host): void {
  host.showPanel(new UnfinishedGames(host));
}
