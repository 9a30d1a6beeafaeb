import type { Button } from "../lib/controller/view.ts";
import { byId, type Draw, onChange, type Send, setText, show } from "./dom.ts";
import { render } from "./markup.ts";
import { pairs } from "./sheet/items.ts";
import { takesMoves } from "./mouse.ts";
import { toolbar } from "./toolbar.ts";

/** In a replay these sit under the timeline, like any player's controls. */
const TRANSPORT = ["pause", "step-back", "step", "slower", "faster"];

/** The counters above the board, and the words and buttons beside it. */
export function statusPart(send: Send): Draw {
  const drawButtons = toolbar(byId("buttons"), send);
  const drawTransport = toolbar(byId("transport"), send);
  const drawState = onChange((state: string) => byId("game").className = state);
  byId("share").onclick = () => send({ type: "show", name: "share" });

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
    show(byId("share"), view.gameId);
    const teachesFlags = screen === "train" &&
      view.cellActions?.includes("flag");
    show(byId("tip"), !busy && (teachesFlags || !headline && !message));
    render(byId("figures"), view.figures && pairs("figures", view.figures));
    drawTransport(view.buttons.filter(isTransport));
    drawButtons(
      view.buttons.filter((button) => !isTransport(button)),
    );
  };
}
