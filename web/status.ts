import type { Figure } from "../lib/base/wording.ts";
import type { Button } from "../lib/controller/view.ts";
import {
  byId,
  type Draw,
  figureList,
  onChange,
  type Send,
  setText,
  show,
} from "./dom.ts";
import { icon } from "./drawing.ts";
import { takesMoves } from "./mouse.ts";
import { toolbar } from "./toolbar.ts";

/** In a replay these sit under the timeline, like any player's controls. */
const TRANSPORT = ["pause", "step-back", "step", "slower", "faster"];

/** The counters above the board, and the words and buttons beside it. */
export function statusPart(send: Send): Draw {
  const drawButtons = toolbar(byId("buttons"), send);
  const drawTransport = toolbar(byId("transport"), send);
  const drawFigures = onChange((json: string) => {
    const figures: Figure[] = JSON.parse(json);
    byId("figures").replaceChildren(...json[2] ? [figureList(figures)] : []);
  });
  const drawState = onChange((state: string) => byId("game").className = state);
  byId("mines").before(icon("flag")!);
  byId("brand").prepend(icon("mine")!);

  return (view) => {
    const { screen, status, seconds, headline, message, busy } = view;
    const isTransport = ({ action }: Button): boolean =>
      !!view.timeline && TRANSPORT.includes(action);
    drawState(
      `${screen} ${status}${view.isPaused ? " paused" : ""}` +
        (view.timeline ? " viewer" : "") + (takesMoves(view) ? " live" : ""),
    );
    setText(byId("title"), view.title);
    setText(byId("mines"), view.minesLeft);
    setText(byId("clock"), seconds);
    setText(byId("headline"), headline);
    setText(byId("message"), message);
    setText(byId("task"), busy);
    show(byId("busy"), busy);
    show(byId("quick"), !view.isGiven);
    const teachesFlags = screen === "train" &&
      view.cellActions?.includes("flag");
    show(byId("tip"), !busy && (teachesFlags || !headline && !message));
    drawFigures(JSON.stringify(view.figures ?? []));
    drawTransport(view.buttons.filter(isTransport));
    drawButtons(
      view.buttons.filter((button) => !isTransport(button)),
    );
  };
}
