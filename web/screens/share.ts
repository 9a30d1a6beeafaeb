import { catalogue, worded } from "../../lib/base/message.ts";
import { type Markup, tag } from "../markup.ts";

const say = catalogue("page/share", { gameId: "Game ID" });

export function gameIdSlot(id = ""): Markup {
  const onfocus = ({ target }: Event): void =>
    (target as HTMLInputElement).select();
  return tag(
    "label",
    {},
    worded(say.gameId),
    tag("input", {
      id: "id",
      type: "text",
      readonly: true,
      value: id,
      onfocus,
    }),
  );
}
