import type { Action } from "../../lib/controller/actions.ts";
import type { View } from "../../lib/controller/view.ts";
import { byId, classes, type Send } from "../dom.ts";
import { render } from "../markup.ts";
import { isFlagging, isResult, takesMoves } from "../scene.ts";
import { counters } from "./header.ts";
import { isTool, tools } from "./tools.ts";
import { overlay, words } from "./words.ts";

/** The actions that a replay has as a player's controls. */
const PLAYER_ACTIONS: readonly Action[] = [
  "previous-moment",
  "step-back",
  "pause",
  "step",
  "next-moment",
  "slower",
  "faster",
];

/** Draws what is around the board in a game. */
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
    view.buttons.some((it) => it.action === "pencil" && it.isOn) &&
      "pencilling",
    (timeline && !timeline.pointer || view.palette) && "shows-cursor",
  );
  if (byId("game").className !== state) byId("game").className = state;
  render(byId("counters"), counters(view, send));
  render(byId("overlay"), overlay(view, send));
  render(
    byId("words"),
    words(view, buttons.filter(({ action }) => !isTool(action)), send),
  );
  render(byId("tools"), tools(view, buttons, send));
}
