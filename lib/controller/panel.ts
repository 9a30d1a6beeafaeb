import type { Draft, Phrase } from "../base/message.ts";
import type { Command } from "./commands.ts";
import type { SheetItem } from "./sheet.ts";
import type { View } from "./view.ts";

/** What a panel does when one of its buttons is pressed, or a field edited. */
export type Controls = Readonly<Record<string, (value: string) => void>>;

/** Something that covers the board and stops the clock, such as the menu. */
export interface Panel {
  /** Its name in the list of screens. */
  readonly name: string;
  readonly title: Phrase;
  /** Fields of the view that it sets beside its sheet. */
  readonly view?: Pick<View, "panel" | "records" | "picture">;
  /** Only its own button applies it, so closing it is cancelling. */
  readonly isForm?: boolean;
  /** It comes back, with those under it, when an activity that it opened closes. */
  readonly isReturnedTo?: boolean;
  /** When its items next change by themselves, in milliseconds from now. */
  readonly refreshMs?: number;
  /** Is called for every view, so it must be quick. */
  items(): Draft<SheetItem>[];
  /** What its buttons and fields do. */
  readonly controls?: Controls;

  /** While it is there, it gets every key but Escape. */
  readonly takeKey?: (key: string) => void;
  /** Is called when it is on show again, after what covered it. */
  uncover?(): void;
  /** Is called when it has been closed. */
  close?(): void;
}

/** Returns the command that works one of a panel's controls. */
export function control<Own extends Controls>(
  _controls: Own,
  name: keyof Own & string,
  value?: string,
): Command {
  return { type: "control", name, value };
}
