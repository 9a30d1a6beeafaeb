import type { Phrase } from "../../base/message.ts";
import { messageOf } from "../../base/wording.ts";
import type { Host } from "../../controller/host.ts";
import { namedControl } from "../../controller/panel.ts";
import type { PartialPosition } from "../../engine/partial_position.ts";
import { encodePosition } from "../../formats/position_link.ts";
import { writePosition } from "../../formats/position_text.ts";

/** A longer link would bury the buttons, and is only copied. */
const LONGEST_SHOWN = 700;

/** Offers a position as text and as a link. */
export function openSharePanel(host: Host, position: PartialPosition): void {
  const { share, copy = share, linkTo = (code) => code } = host.platform;
  const link = linkTo(encodePosition(position));
  let status: Phrase = "The link opens this position with its odds and hint.";
  const offers = [
    { label: "Copy as text", command: namedControl("copy") },
    { label: "Share the link", command: namedControl("share") },
  ];
  host.showPanel({
    name: "share-position",
    title: "Share the position",
    items: () => [
      { kind: "text", text: status },
      { kind: "buttons", buttons: share ? offers : [] },
      {
        kind: "text",
        text: link.length > LONGEST_SHOWN ? "" : link,
        isQuiet: true,
      },
    ],
    async control(name) {
      const handing = name === "copy"
        ? copy?.(`${writePosition(position).join("\n")}\n`)
        : share?.(link);
      status = await handing?.catch(messageOf) ?? status;
      host.redraw();
    },
  });
}
