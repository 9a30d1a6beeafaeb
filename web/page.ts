import { DAY_MS } from "../lib/base/durations.ts";
import { type Action, isCellAction } from "../lib/controller/actions.ts";
import type { Command } from "../lib/controller/commands.ts";
import { actionFor } from "../lib/controller/keys/binding.ts";
import { show } from "../lib/controller/screens.ts";
import { themeFor } from "../lib/controller/themes.ts";
import type { View } from "../lib/controller/view.ts";
import { LEVELS } from "../lib/engine/levels.ts";
import { dailyStatus } from "../lib/features/daily/entry.ts";
import { startController } from "../lib/features/list.ts";
import { Announcer } from "./announcer.ts";
import { followBackButton } from "./back_button.ts";
import { Grid } from "./board/grid.ts";
import { INDEXED_ARCHIVE } from "./database.ts";
import { byId, setShown, setText, type Timer } from "./dom.ts";
import { followDevice, usesKeys } from "./input/device.ts";
import { guardDoubleClicks } from "./input/double_click.ts";
import { heldFocus, keepFocus } from "./input/focus.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToMouse } from "./input/mouse.ts";
import { listenToTouch } from "./input/touch.ts";
import { render } from "./markup.ts";
import { enableOffline } from "./offline/register.ts";
import { links } from "./parts/header.ts";
import { drawParts } from "./parts/parts.ts";
import { zoomButtons } from "./parts/tools.ts";
import { pageAddress, PLATFORM } from "./platform.ts";
import { pageRunner } from "./runner.ts";
import { takesMoves } from "./scene.ts";
import { PAGE } from "./screens/entry.ts";
import { openSlot } from "./screens/files.ts";
import { gesturesSlot } from "./screens/gestures.ts";
import { isNewHomeScreenApp } from "./screens/home_screen.ts";
import { gameIdSlot } from "./screens/share.ts";
import { SheetDialog } from "./sheet/dialog.ts";
import { listenForSources, openText } from "./sources.ts";
import { LOCAL_STORE, SESSION_STORE } from "./storage.ts";
import { applyTheme } from "./theme.ts";

const PHONE = "(width <= 700px), (pointer: coarse) and (height <= 500px)";

/** After these the next key is meant for the board, and not for their button. */
const LEADING_TO_BOARD: readonly Action[] = [
  "new",
  "restart",
  "retry",
  "daily",
];

function actionOf(command: Command, { keys }: View): string | undefined {
  if (typeof command === "string") return command;
  return command.type === "key" ? actionFor(keys, command.key) : command.type;
}

/** Wires a controller to the document. `script` is this bundle's own text. */
export function startPage(script: string): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const controller = startController({
    store: LOCAL_STORE,
    archive: INDEXED_ARCHIVE,
    windowStore: SESSION_STORE,
    runner: pageRunner(script),
    resume: true,
    platform: PLATFORM,
    features: [PAGE],
    defaults: matchMedia(PHONE).matches ? LEVELS.beginner : {},
    onChange: draw,
  });
  const grid = new Grid(drawZoom);
  const placeFocus = keepFocus(grid);
  const announcer = new Announcer();
  const dialog = new SheetDialog({
    "gestures": gesturesSlot,
    "open": () => openSlot((text) => openText(text, send, refuse)),
    "game-id": () => gameIdSlot(view.gameId),
  }, send);
  const setDepth = followBackButton(() => send("back"));
  let view: View;
  let timer: Timer | undefined;
  /** Why a source was not opened. */
  let refusal: string | undefined;

  function draw(): void {
    drawLinks();
    drawView();
  }

  function drawLinks(): void {
    render(
      byId("links"),
      links(dailyStatus(controller.documents, Date.now()), send),
    );
  }

  function drawView(): void {
    view = controller.view;
    clearTimeout(timer);
    // At midnight in UTC there is a new daily board.
    timer = setTimeout(draw, view.refreshMs ?? DAY_MS - Date.now() % DAY_MS);
    // A review's words and odds come a moment after its board, and would flicker.
    if (view.timeline && controller.isBusy && !view.busy) return;
    const focused = heldFocus();
    applyTheme(themeFor(view.settings.theme, dark.matches));
    drawParts(view, send);
    grid.draw(view);
    dialog.draw(view.sheet);
    announcer.draw(view);
    const warning = refusal ?? view.warning;
    setShown(byId("notice"), warning !== undefined);
    setText(byId("warning"), warning);
    setDepth(controller.depth);
    placeFocus(view, focused);
  }

  function drawZoom(): void {
    byId("zoom").classList.toggle("roomy", grid.viewport.isRoomy);
    render(byId("zoom"), zoomButtons(grid));
  }

  function send(command: Command): void {
    const before = view;
    const action = actionOf(command, before) ?? "";
    announcer.listen(isCellAction(action) && takesMoves(before));
    refusal = undefined;
    controller.send(command);
    drawView();
    // A year of daily results takes longer to read than a move takes to draw.
    if (before.sheet || view.status !== before.status) drawLinks();
    // Once the player has moved on, a reload must not open the link again.
    const hasMovedOn = view.effect || view.title !== before.title ||
      view.status !== before.status;
    if (location.hash && hasMovedOn) {
      history.replaceState(history.state, "", pageAddress());
    }
    if (view.sheet || action === "seek") return;
    if (LEADING_TO_BOARD.includes(action as Action)) return grid.focus();
    // A panel that closed has placed the focus.
    if (before.sheet) return;
    // After a click, Space should open a cell and not press that button again.
    if (!usesKeys()) grid.focus();
    else if (
      isCellAction(action) || view.cursor !== before.cursor && !view.timeline
    ) {
      grid.focus(true);
    }
  }

  function refuse(message?: string): void {
    refusal = message;
    draw();
  }

  function followLink(address: string): void {
    const name = new URL(address).hash.slice(1);
    refusal = undefined;
    if (name) openText(name, (command) => controller.send(command), refuse);
    draw();
  }

  /** This also takes on what another window did with the game. */
  function checkPresence(): void {
    controller.send({ type: "away", away: document.hidden });
    draw();
  }

  followDevice();
  guardDoubleClicks();
  listenToKeys(grid, () => view, send);
  listenToMouse(grid, () => view, send);
  listenToTouch(grid, () => view, send);
  listenForSources(send, refuse);
  byId("dismiss").onclick = () =>
    refusal ? refuse() : send({ type: "dismiss" });
  dark.onchange = draw;
  addEventListener("resize", () => {
    draw();
    grid.viewport.reframe();
  });
  addEventListener("hashchange", ({ newURL }) => followLink(newURL));
  addEventListener("pagehide", () => controller.close());
  document.onvisibilitychange = checkPresence;
  for (const type of ["pageshow", "focus", "storage"]) {
    addEventListener(type, checkPresence);
  }
  followLink(location.href);
  if (isNewHomeScreenApp()) send(show(PAGE, "home"));
  enableOffline();
}
