import type { Command } from "../../controller/commands.ts";
import type { Field, Offer } from "../../controller/sheet.ts";
import type { ScreenStyle } from "../screen/style.ts";

/** Something in a sheet that can have the focus. */
export type Control = Readonly<{
  /** What Enter sends. */
  command?: Command;
  /** What it means, shown while it has the focus. */
  help?: string;
  /** The digit that presses it. */
  digit?: string;
  isPrimary?: boolean;
  choice?: Readonly<{ options: readonly Offer[]; chosen: number }>;
  field?: Field;
}>;

/** What an item is laid out on. */
export type Page = Readonly<{
  width: number;
  style: ScreenStyle;
  /** The width of the column of labels, or 0 if they go above their controls. */
  labelWidth: number;
  /** Notes one of the item's controls, and returns its id. In print there are none. */
  add?: (name: string, control: Control) => string;
}>;
