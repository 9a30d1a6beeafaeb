import { type Draft, facts, type Message } from "../../base/message.ts";
import { dayOf } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Panel } from "../../controller/panel.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { areaOf } from "../../engine/grid.ts";
import { isFirstAttempt } from "../../storage/attempt.ts";
import { type SavedGame, saveGame } from "../../storage/saved_game.ts";
import { MOST_SET_ASIDE, type Revision } from "../../storage/saved_games.ts";
import { say as gameWords } from "./en.ts";
import { isListed, movesIn, titledOf, titleOf } from "./entry.ts";
import { rewound } from "./restart.ts";
import { say } from "./screens_en.ts";

const PAGE = 20;

/** The saved games, to continue or discard. */
class UnfinishedGames implements Panel {
  readonly name = "games";
  readonly title = gameWords.unfinishedGames;
  readonly controls = {
    more: (): void => this.#showMore(),
    continue: (id: string): void => this.#host.games().resume(id),
    discard: (id: string): void => void this.#discarded.add(id),
    keep: (id: string): void => void this.#discarded.delete(id),
  };
  #host: Host;
  #games: Revision[];
  /** How far each game on show has come. Finding out plays it again. */
  #progress: Message[] = [];
  /** These go only when the panel closes, so that a slip can be taken back. */
  #discarded = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
    this.#games = host.data.games.all().filter(isListed);
    this.#showMore();
  }

  items(): Draft<SheetItem>[] {
    const games = this.#games;
    if (games.length === 0) {
      return [{ kind: "text", text: say.noUnfinishedGames }];
    }
    const rows = this.#progress.map((it, at) => this.#row(games[at].saved, it));
    const items: Draft<SheetItem>[] = [{ kind: "list", rows }];
    if (rows.length < games.length) {
      const label = say.showMore(games.length);
      items.push({
        kind: "buttons",
        buttons: [{ label, command: control(this.controls, "more") }],
      });
    }
    if (games.some(({ saved }) => saved.isSetAside)) {
      items.push({
        kind: "text",
        text: say.aboutSetAside(MOST_SET_ASIDE),
        isQuiet: true,
      });
    }
    return items;
  }

  close(): void {
    const { data, warn } = this.#host;

    for (const revision of this.#games) {
      const { saved: { id }, text } = revision;
      if (!this.#discarded.has(id)) continue;
      this.#host.games().forgetReplaced(id);
      const outcome = data.games.replace(id, text, this.#remainsOf(revision));
      if (outcome === "outdated" && data.games.get(id)) {
        warn(say.notDiscarded);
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
      this.#progress.push(say.progress(open, safe, movesIn(saved), saved.ms));
    }
  }

  #row(saved: SavedGame, progress: Message): Draft<Row> {
    const { id, savedAt, isSetAside } = saved;
    const text = titleOf(titledOf(saved, saved));
    if (this.#discarded.has(id)) {
      const buttons = [{
        label: say.keep,
        command: control(this.controls, "keep", id),
      }];
      return { text, detail: say.discarded, tone: "quiet", buttons };
    }
    const command = control(this.controls, "continue", id);
    if (id === this.#host.games().id) {
      const detail = facts(progress, say.onBoardNow);
      return { text, detail, tone: "current", command };
    }
    const isTodays = isFirstAttempt(saved) &&
      saved.daily === dayOf(this.#host.date());
    const buttons = isTodays ? undefined : [{
      label: say.discard,
      command: control(this.controls, "discard", id),
    }];
    const when = isSetAside ? say.setAsideAt(savedAt) : say.leftAt(savedAt);
    return { text, detail: facts(progress, when), command, buttons };
  }
}

export function openUnfinishedGames(host: Host): void {
  host.showPanel(new UnfinishedGames(host));
}
