import type { Draft } from "../../base/message.ts";
import { counted } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl } from "../../controller/panel.ts";
import { Errand } from "../../controller/parts/errand.ts";
import { followHistory } from "../../controller/parts/stored_games.ts";
import type { Row, SheetItem } from "../../controller/sheet.ts";
import { plainText } from "../../formats/plain_text.ts";
import { namesIn, type PlayerName } from "../../storage/claims.ts";
import { historyOf } from "../../storage/history.ts";

const FIRST_NAMES = 5;
const ABOUT =
  "An imported game sets your records only if you claim the name that it was played under.";

export function nameText({ name }: PlayerName): string {
  return plainText(name) || "No name";
}

function rowOf(player: PlayerName): Draft<Row> {
  const { name, games, isClaimed } = player;
  const button = isClaimed
    ? { label: "Not mine", command: namedControl("disclaim", name) }
    : { label: "Mine", command: namedControl("claim", name) };
  return {
    text: nameText(player),
    detail: `${counted(games, "game")}, ${
      isClaimed ? "yours" : "not counted as yours"
    }`,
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

  items(): Draft<SheetItem>[] {
    this.#refresh();
    const { length } = this.#names;
    if (length === 0) return [];
    const more = {
      label: `Show more of the ${length} names`,
      command: namedControl("more-names"),
    };
    return [
      { kind: "heading", text: "Whose games are these?" },
      { kind: "text", text: ABOUT, isQuiet: true },
      { kind: "list", rows: this.#names.slice(0, this.#shown).map(rowOf) },
      ...length > this.#shown
        ? [{ kind: "buttons", buttons: [more] } as const]
        : [],
      ...this.#errand.items(),
    ];
  }

  control(name: string, player = ""): void {
    if (name === "more-names") this.#shown *= 4;
    if (name !== "claim" && name !== "disclaim") return;
    const history = historyOf(this.#host.data);
    this.#errand.run(() => history.setClaimed([player], name === "claim"));
  }
}
