import type { Command } from "./commands.ts";
import type { View } from "./view.ts";
import type { SheetItem } from "./sheet.ts";

/** Something that covers the board and stops the clock, such as the menu. */
export interface Panel {
  /** Its name in the list of screens. */
  readonly name: string;
  readonly title: string;
  /** Fields of the view that it sets beside its sheet. */
  readonly view?: Pick<View, "panel" | "records">;
  /** It comes back, with those under it, when an activity that it opened closes. */
  readonly isReturnedTo?: boolean;
  /** When its items next change by themselves, in milliseconds from now. */
  readonly refreshMs?: number;
  /** Is called for every view, so it must be quick. */
  items(): SheetItem[];
  /** Gets the commands that `control` made for its sheet. */
  control?(name: string, value?: string): void;
  /** While it is there, it gets every key but Escape. */
  readonly takeKey?: (key: string) => void;
  /** Is called when it has been closed. */
  close?(): void;
}

/** Returns the command that works one of a panel's own controls. */
export function control(name: string, value?: string): Command {
  return { type: "control", name, value };
}

/** Returns the command that opens a screen. */
export function show(name: string, subject?: string): Command {
  return { type: "show", name, subject };
}
