import { type Catalogue, catalogue, worded } from "../../base/message.ts";

/**
 * Like `catalogue`, for the terminal's own words. It is the edge, and measures
 * and compares text, so each entry is worded as it is read.
 */
export function textCatalogue<Entries extends Catalogue>(
  name: string,
  english: Entries,
): Entries {
  const messages = catalogue<Catalogue>(name, english);
  return new Proxy(english, {
    get: (_, id: string) =>
      typeof english[id] === "string"
        ? worded(messages[id])
        : (...args: unknown[]): string =>
          worded({ messageId: `${name}/${id}`, args }),
  });
}
