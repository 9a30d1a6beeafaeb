/// <reference lib="dom" />
import { pageAddress } from "./platform.ts";

function depthInHistory(): number {
  return history.state?.depth ?? 0;
}

/** The game that Back returns to, which outlasts a reload. */
export function formerGameInHistory(): string | undefined {
  return history.state?.formerId;
}

/**
 * Keeps an entry in the browser's history for each open screen, and one for a game
 * that was left, so that Back closes one. Returns the function to call with their number after any change.
 */
export function followBackButton(
  close: () => void,
): (depth: number, formerId?: string) => void {
  let wanted = 0;
  let formerId: string | undefined;
  /** The history is on its way to an entry, and must be left alone until then. */
  let isMoving = false;

  const catchUp = (): void => {
    if (isMoving) return;
    const surplus = depthInHistory() - wanted;
    if (surplus > 0) {
      isMoving = true;
      return history.go(-surplus);
    }
    if (formerId !== formerGameInHistory() && surplus === 0) {
      history.replaceState({ depth: wanted, formerId }, "");
    }
    for (let depth = depthInHistory() + 1; depth <= wanted; depth++) {
      // A link moves up, as coming back to it would open its board again.
      const { href } = location;
      history.replaceState(history.state, "", pageAddress());
      history.pushState({ depth, formerId }, "", href);
    }
  };

  addEventListener("popstate", () => {
    const toClose = isMoving ? 0 : wanted - depthInHistory();
    isMoving = true;
    for (let closed = 0; closed < toClose; closed++) close();
    isMoving = false;
    catchUp();
  });

  return (depth, id) => {
    wanted = depth;
    formerId = id;
    catchUp();
  };
}
