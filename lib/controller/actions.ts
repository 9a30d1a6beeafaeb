/** Something that a key or a button does. Later releases may add more. */
export type Action =
  // The cursor
  | "left"
  | "right"
  | "up"
  | "down"
  | "far-left"
  | "far-right"
  | "far-up"
  | "far-down"
  | "row-start"
  | "row-end"
  | "top"
  | "bottom"
  | "next-number"
  | "previous-number"
  | "next-highlight"
  // The board in words
  | "read-around"
  | "read-row"
  // The game
  | CellAction
  | "new"
  | "restart"
  | "pause"
  | "undo"
  | "daily"
  | "calendar"
  | "share"
  | "games"
  | "beginner"
  | "intermediate"
  | "expert"
  | "figures"
  // Pencil marks
  | "pencil"
  | "note-mine"
  | "note-safe"
  | "erase"
  // The coach
  | "hint"
  | "odds"
  | "explain"
  | "reread"
  | "retry"
  | "review"
  | "train"
  | "lesson"
  | "course"
  // The editor
  | `write-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`
  | "cover"
  | `cut-${"top" | "right" | "bottom" | "left"}`
  | "use-total"
  | "size"
  | "share-position"
  | "files"
  // The replay viewer
  | "step-back"
  | "step"
  | "previous-moment"
  | "next-moment"
  | "rewind"
  | "skip"
  | "start"
  | "end"
  | "slower"
  | "faster"
  | "race"
  | "zini"
  // Everywhere
  | "menu"
  | "help"
  | "stats"
  | "back"
  | "quit"
  // A feature's own, which only `ownActions` can make
  | `${string}/${string}` & Readonly<{ isOwn: true }>;

/** Names a feature's own actions, so that they need no place in `Action`. */
export function ownActions<Name extends string>(
  feature: string,
  names: readonly Name[],
): Readonly<Record<Name, Action>> {
  return Object.fromEntries(
    names.map((name) => [name, `${feature}/${name}`]),
  ) as Record<Name, Action>;
}

/** Returns an action's name without that of the feature whose own it is. */
export function bareName(action: Action): string {
  return action.slice(action.lastIndexOf("/") + 1);
}

/** On a number, `open` chords and `flag` flag-chords. */
export type CellAction = "open" | "flag" | "chord";

export function isCellAction(action: string): action is CellAction {
  return action === "open" || action === "flag" || action === "chord";
}

export function changesGame(action: Action): boolean {
  return isCellAction(action) || action === "undo" || action === "restart";
}
