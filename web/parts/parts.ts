import type { View } from "../../lib/controller/view.ts";
import { byId, classes, type Send } from "../dom.ts";
import { render } from "../markup.ts";
import { sourcePicture } from "../picture.ts";
import { isFlagging, isResult, takesMoves } from "../scene.ts";
import { counters } from "./header.ts";
import { player, PLAYER_ACTIONS } from "./player.ts";
import { isTool, palette, tools } from "./tools.ts";
import { overlay, words } from "./words.ts";

/** Draws everything around the board. */
export function drawParts(view: View, send: Send): void {
  const { timeline } = view;
  const buttons = view.buttons.filter(({ action }) =>
    !timeline || !PLAYER_ACTIONS.includes(action)
  );
  const state = classes(
    view.status,
    isResult(view) && "result",
    view.isPaused && "paused",
    view.board.height > view.board.width && "tall",
    takesMoves(view) && "live",
    isFlagging(view) && "flagging",
    (timeline || view.palette) && "shows-cursor",
  );
  if (byId("game").className !== state) byId("game").className = state;
  render(byId("counters"), counters(view, send));
  render(byId("overlay"), overlay(view, send));
  render(byId("aside"), sourcePicture(view, send));
  render(byId("player"), timeline && player(timeline, send));
  render(byId("palette"), palette(view, send));
  render(
    byId("words"),
    words(view, buttons.filter(({ action }) => !isTool(action)), send),
  );
  render(byId("tools"), tools(view, buttons, send));
}
