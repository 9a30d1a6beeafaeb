import {
  type Catalogue,
  catalogue,
  type Message,
  worded,
} from "../../base/message.ts";

type MessageMaker = (...args: unknown[]) => Message;

/**
 * Like `catalogue`, for the terminal's own words. It is the edge, and measures
 * and compares text, so each entry is worded as it is read.
 */
export function textCatalogue<Entries extends Catalogue>(
  name: string,
  english: Entries,
): Entries {
  const messages: Record<string, Message | MessageMaker> = catalogue<Catalogue>(
    name,
    english,
  );
  return new Proxy(english, {
    get(_, id: string): string | ((...args: unknown[]) => string) {
      const entry = messages[id];
      return typeof entry === "function"
        ? (...args) => worded(entry(...args))
        : worded(entry);
    },
  });
}
