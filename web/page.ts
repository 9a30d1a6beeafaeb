import type { Command } from "../lib/controller/commands.ts";
import { Controller } from "../lib/controller/controller.ts";
import { actionFor } from "../lib/controller/keys/bindings.ts";
import { themeFor } from "../lib/controller/themes.ts";
import type { View } from "../lib/controller/view.ts";
import { LEVELS } from "../lib/engine/levels.ts";
import type { Position } from "../lib/engine/position.ts";
import { Announcer } from "./announcer.ts";
import { byId, type Draw, onChange, setText, show, type Timer } from "./dom.ts";
import { Grid } from "./grid.ts";
import { listenToKeys } from "./keyboard.ts";
import { listenToMouse, takesMoves } from "./mouse.ts";
import { pageRunner } from "./runner.ts";
import { pageAddress, PLATFORM } from "./platform.ts";
import { openFiles, openSlot } from "./screens/files.ts";
import { gesturesSlot } from "./screens/gestures.ts";
import { gameIdSlot, openShare } from "./screens/share.ts";
import { SheetDialog } from "./sheet/dialog.ts";
import { listenForSources, openText } from "./sources.ts";
import { statusPart } from "./status.ts";
import { INDEXED_ARCHIVE, LOCAL_STORE, SESSION_STORE } from "./storage.ts";
import { applyTheme } from "./theme.ts";
import { timelinePart } from "./timeline.ts";
import { listenToTouch } from "./touch.ts";

const NARROW = "(max-width:700px),(pointer:coarse) and (max-height:500px)";

/** Wires a controller to the document. `script` is this bundle's own text. */
export function startPage(script: string): void {
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme:dark)");
  const controller = new Controller({
    store: LOCAL_STORE,
    archive: INDEXED_ARCHIVE,
    runner: pageRunner(script),
    resume: true,
    windowStore: SESSION_STORE,
    platform: PLATFORM,
    screens: { files: openFiles, share: openShare },
    defaults: matchMedia(NARROW).matches ? LEVELS.beginner : {},
    onChange: draw,
  });
  const grid = new Grid();
  const announcer = new Announcer();
  const dialog = new SheetDialog({
    "gestures": gesturesSlot,
    "open": () => openSlot((text) => openText(text, send, refuse)),
    "game-id": () => gameIdSlot(view.gameId),
  }, send);
  const drawTheme = onChange(applyTheme);
  const parts: Draw[] = [
    (view) => drawTheme(themeFor(view.settings.theme, dark.matches)),
    statusPart(send),
    timelinePart(send),
    (view) => grid.draw(view),
    (view) => dialog.draw(view.sheet),
    (view) => announcer.draw(view),
  ];
  let view: View;
  let timer: Timer | undefined;
  /** Why a source was not opened, or not written. */
  let refusal: string | undefined;
  /** The untouched board that the address names. */
  let linked: Position | undefined;

  function draw(): void {
    view = controller.view;
    clearTimeout(timer);
    if (view.refreshMs !== undefined) timer = setTimeout(draw, view.refreshMs);
    // A review's words and odds come a moment after its board, and would flicker.
    if (view.timeline && controller.isBusy && !view.busy) return;
    const focused = document.activeElement;
    for (const part of parts) part(view);
    show(byId("notice"), refusal ?? view.warning);
    setText(byId("warning"), refusal ?? view.warning);
    if (!view.panel && !focused?.checkVisibility()) grid.focus(false);
    // Once the game is saved, a reload should resume it and not start it again.
    if (
      location.hash && (view.effect || controller.source.position !== linked)
    ) {
      history.replaceState(null, "", pageAddress());
    }
  }

  function send(command: Command): void {
    const { type, key } = { type: command, key: "", ...Object(command) };
    const action = key ? actionFor(view.keys, key) : type;
    const isMove = ["open", "flag", "chord"].includes(action);
    const { cursor, panel } = view;
    announcer.listen(isMove && takesMoves(view));
    refusal = undefined;
    controller.send(command);
    draw();
    if (view.panel || type === "seek") return;
    // After a click, Space should open a cell and not press that button again.
    if (!root.matches(".keys")) grid.focus(false);
    else if (key && !panel && (isMove || view.cursor !== cursor)) {
      grid.focus(true);
    }
  }

  function refuse(message?: string): void {
    refusal = message;
    draw();
  }

  function followLink(address: string): void {
    const id = new URL(address).hash.slice(1);
    refusal = undefined;
    if (id === "daily") controller.send("daily");
    else if (id) openText(id, (command) => controller.send(command), refuse);
    linked = controller.source.position;
    draw();
  }

  function setAway(away: boolean): void {
    controller.send({ type: "away", away });
    draw();
  }

  // These run first, so that every other listener knows the device in use.
  addEventListener("keydown", ({ key }) => {
    if (!/^(Shift|Control|Alt|Meta)$/.test(key)) root.classList.add("keys");
  }, true);
  addEventListener("pointerdown", ({ pointerType }) => {
    root.classList.remove("keys");
    if (pointerType === "touch") root.classList.add("touch");
  }, true);
  root.classList.toggle("touch", matchMedia("(pointer:coarse)").matches);

  listenToKeys(() => view, send);
  listenToMouse(grid, () => view, send);
  listenToTouch(grid, () => view, send);
  listenForSources(send, refuse);
  for (
    const node of document.querySelectorAll<HTMLButtonElement>("[data-do]")
  ) {
    node.onclick = () => send(node.dataset.do as Command);
  }
  byId("dismiss").onclick = () =>
    refusal ? refuse() : send({ type: "dismiss" });
  dark.onchange = draw;
  addEventListener("hashchange", ({ newURL }) => followLink(newURL));
  addEventListener("pagehide", () => controller.close());
  // Another window may have gone on with this game.
  for (const type of ["focus", "storage"]) {
    addEventListener(type, () => setAway(document.hidden));
  }
  document.onvisibilitychange = globalThis.onpageshow = () =>
    setAway(document.hidden);
  followLink(location.href);
}
