import type { View } from "../../lib/controller/view.ts";
import { byId, element, type Send } from "../dom.ts";
import { render } from "../markup.ts";
import { player } from "../parts/player.ts";
import {
  followPosition,
  palette,
  sourcePicture,
  wholePicture,
} from "../parts/editor.ts";
import { frameSlot } from "../parts/frame.ts";
import { SheetDialog } from "../sheet/dialog.ts";
import EDITOR_STYLE from "../styles/editor.css" with { type: "text" };
import PLAYER_STYLE from "../styles/player.css" with { type: "text" };
import SHEETS_STYLE from "../styles/sheets.css" with { type: "text" };
import { gameIdSlot, gesturesSlot, openSlot } from "./slots.ts";

export { SCREEN_PLATFORM } from "./platform.ts";

/** Returns the function that draws what a game never has: a sheet, a player, a palette or a picture. */
export function screenDrawer(
  send: Send,
  openText: (text: string) => void,
): (view: View) => void {
  document.head.append(
    element("style", {}, SHEETS_STYLE, PLAYER_STYLE, EDITOR_STYLE),
  );
  let shown: View;
  const dialog = new SheetDialog({
    "gestures": gesturesSlot,
    "open": () => openSlot(openText),
    "game-id": () => gameIdSlot(shown.gameId),
    "picture": () => wholePicture(shown.picture),
    "frame": () => frameSlot(shown.picture, send),
  }, send);
  return (view) => {
    shown = view;
    followPosition(view);
    render(byId("aside"), sourcePicture(view, send));
    render(byId("player"), view.timeline && player(view.timeline, send));
    render(byId("palette"), palette(view, send));
    dialog.draw(view.sheet);
  };
}
