import { type Draft, facts } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Controls } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { followHistory } from "../../controller/parts/stored_games.ts";
import { show } from "../../controller/screens.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import { namesIn, type PlayerName } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";
import { say } from "./en.ts";
import { HISTORY } from "./entry.ts";

const FIRST_NAMES = 5;

type NameControls = Pick<Controls, "claim" | "disclaim" | "more-names">;

function rowOf(
  { name, games, isClaimed }: PlayerName,
  controls: NameControls,
): Draft<Row> {
  const button = isClaimed
    ? { label: say.notMine, command: control(controls, "disclaim", name) }
    : { label: say.mine, command: control(controls, "claim", name) };
  return {
    text: plainText(name) || say.noName,
    detail: facts(say.games(games), isClaimed ? say.yours : say.notYours),
    tone: isClaimed ? "good" : undefined,
    buttons: [button],
  };
}

/** The names in the imported games, as a part of a panel that offers to claim them. */
export class Names {
  #host: Host;
  #errand: Errand;
  #refresh: () => void;
  #names: PlayerName[] = [];
  #shown = FIRST_NAMES;

  constructor(host: Host) {
    this.#host = host;
    this.#errand = new Errand(host);
    this.#refresh = followHistory(host, (all) => this.#names = namesIn(all));
  }

  items(controls: NameControls): Draft<SheetItem>[] {
    this.#refresh();
    const { length } = this.#names;
    if (length === 0) return [];
    const more = {
      label: say.moreNames(length),
      command: control(controls, "more-names"),
    };
    const list = {
      label: say.importedGames,
      command: show(HISTORY, "history", "imported"),
    };
    const rows = this.#names.slice(0, this.#shown).map((it) =>
      rowOf(it, controls)
    );
    return [
      { kind: "heading", text: say.whoseGames },
      { kind: "text", text: say.aboutNames, isQuiet: true },
      { kind: "list", rows },
      {
        kind: "buttons",
        buttons: length > this.#shown ? [more, list] : [list],
      },
      ...this.#errand.items(),
    ];
  }

  showMore(): void {
    this.#shown *= 4;
  }

  setClaimed(name: string, isClaimed: boolean): void {
    const history = historyOf(this.#host.data);
    this.#errand.run(() => history.setClaimed([name], isClaimed));
  }
}
