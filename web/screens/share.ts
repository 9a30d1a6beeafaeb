import type { Draft, Phrase } from "../../lib/base/message.ts";
import { messageOf } from "../../lib/base/wording.ts";
import type { Host } from "../../lib/controller/host.ts";
import { namedControl } from "../../lib/controller/panel.ts";
import type { Offer } from "../../lib/controller/sheet.ts";
import { type Markup, tag } from "../markup.ts";
import { copy, PLATFORM } from "../platform.ts";
import { download, downloadItems } from "./downloads.ts";

const INVITATION = "Whoever opens the link plays this same board.";
const CHALLENGE = "Whoever opens the link races this time on the same board.";

function offers(): Draft<Offer>[] {
  const link = { label: "Copy link", command: namedControl("link") };
  const id = { label: "Copy ID", command: namedControl("id") };
  if (!("share" in navigator)) return [{ ...link, isPrimary: true }, id];
  const share = { label: "Share link", command: namedControl("share") };
  return [{ ...share, isPrimary: true }, link, id];
}

export function openShare(host: Host): void {
  const { source } = host.activity();
  const { gameId = "", linkId = gameId } = host.activity().scene();
  if (!gameId) return host.warn("A game can be shared once it ends");
  const link = PLATFORM.linkTo(linkId);
  const tasks: Record<string, (value: string) => Promise<Phrase>> = {
    share: () => PLATFORM.share(link),
    link: () => copy(link),
    id: () => copy(gameId),
    download: (extension) => download(source, extension),
  };
  let outcome: Phrase = linkId === gameId ? INVITATION : CHALLENGE;
  host.showPanel({
    name: "share",
    title: "Share this board",
    items: () => [
      { kind: "buttons", buttons: offers() },
      { kind: "text", text: outcome, isQuiet: true },
      { kind: "slot", name: "game-id" },
      ...downloadItems(source),
    ],
    control(name, value = "") {
      tasks[name](value).catch((error) => `${messageOf(error)}.`).then(
        (said) => {
          outcome = said;
          host.redraw();
        },
      );
    },
  });
}

export function gameIdSlot(id = ""): Markup {
  const onfocus = ({ target }: Event): void =>
    (target as HTMLInputElement).select();
  return tag(
    "label",
    {},
    "Game ID",
    tag("input", {
      id: "id",
      type: "text",
      readonly: true,
      value: id,
      onfocus,
    }),
  );
}
