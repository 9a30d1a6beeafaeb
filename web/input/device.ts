/// <reference lib="dom" />

/** What the player last used. The style sheet reads it from the root element. */
type Device = "mouse" | "touch" | "keys";

function use(device: Device): void {
  const { dataset } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
}

export function usesKeys(): boolean {
  return document.documentElement.dataset.device === "keys";
}

/** These listeners run first, so that every other knows the device in use. */
export function followDevice(): void {
  use(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  addEventListener("keydown", ({ key }) => {
    if (!/^(Shift|Control|Alt|Meta)$/.test(key)) use("keys");
  }, true);
  // Keys act under a mouse that has moved, so their own cursor goes.
  addEventListener("pointermove", ({ pointerType }) => {
    if (pointerType === "mouse") use("mouse");
  }, true);
  addEventListener("pointerdown", ({ pointerType }) => {
    use(pointerType === "mouse" ? "mouse" : "touch");
  }, true);
}
