import { catalogue } from "../../base/message.ts";

/** The warnings that playing can meet. */
export const say = catalogue("storage", {
  cannotSave: (reason: string): string =>
    `Cannot use storage, so nothing is saved: ${reason}`,
  damaged: (place: string): string =>
    `Stored data is damaged, and is kept as it is: ${place}`,
  newer: (place: string): string =>
    `Stored data is from a newer version, and is kept as it is: ${place}`,
  unreadable: (place: string): string =>
    `Stored data cannot be read, and is kept as it is: ${place}`,
  notKept: "The history did not keep what was written to it",
  savedBeside: (reason: string): string =>
    `${reason}. New games are saved beside it`,
});
