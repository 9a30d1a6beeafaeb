import { type Draft, facts } from "../../base/message.ts";
import type { Host } from "../../controller/host.ts";
import { control, type Controls } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { followHistory } from "../../controller/parts/stored_games.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import { namesIn, type PlayerName } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";
import { say } from "./en.ts";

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
    const rows = this.#names.slice(0, this.#shown).map((it) =>
      rowOf(it, controls)
    );
    return [
      { kind: "heading", text: say.whoseGames },
      { kind: "text", text: say.aboutNames, isQuiet: true },
      { kind: "list", rows },
      ...length > this.#shown
        ? [{ kind: "buttons", buttons: [more] } as const]
        : [],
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
