import type { Draft, Phrase } from "../base/message.ts";
import { messageOf } from "../base/wording.ts";
import type { Host } from "../controller/host.ts";
import { namedControl } from "../controller/panel.ts";
import { downloadItems, fileNameOf } from "../controller/parts/downloads.ts";
import type { Offer } from "../controller/sheet.ts";
import { writeSource } from "../formats/write.ts";
import { commandLineFor, saveFile } from "./platform.ts";

/** A longer ID would bury the panel, and is only copied. */
const LONGEST_SHOWN = 600;

const COPY: Draft<Offer> = {
  label: "Copy",
  command: namedControl("copy"),
  isPrimary: true,
};

/** Offers the board on show as a command line, and as files. */
export function openShare(host: Host): void {
  const { source } = host.activity();
  const { gameId, linkId = gameId } = host.activity().scene();
  if (!linkId) return host.warn("A game can be shared once it ends");
  const line = commandLineFor(linkId);
  let status: Phrase = linkId === gameId
    ? "Whoever runs this command plays the same board."
    : "Whoever runs this command races this time on the same board.";
  host.showPanel({
    name: "share",
    title: "Share this board",
    items: () => [
      { kind: "text", text: status },
      { kind: "buttons", buttons: [COPY] },
      {
        kind: "text",
        text: line.length > LONGEST_SHOWN ? "" : line,
        isQuiet: true,
      },
      ...downloadItems(source),
    ],
    control(_name, extension) {
      const done = extension
        ? saveFile(
          fileNameOf(source, extension),
          writeSource(source, extension),
        )
        : host.platform.share?.(line);
      if (!done) return;
      host.redrawAfter(done.catch(messageOf).then((said) => status = said));
    },
  });
}

export const SCREENS = { share: openShare };
