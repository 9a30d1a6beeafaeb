import { PARTS_FOLDER } from "./app_id.ts";

const TYPES: Readonly<Record<string, string>> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  png: "image/png",
  webmanifest: "application/manifest+json",
};

/** Answers a request for one of a built site's files. */
export function respond(
  site: ReadonlyMap<string, Uint8Array>,
  { url }: Request,
): Response {
  const name = new URL(url).pathname.slice(1) || "index.html";
  const bytes = site.get(name);
  if (!bytes) return new Response("Not found", { status: 404 });
  const headers = {
    "content-type": TYPES[name.split(".").at(-1)!],
    "cache-control": name.startsWith(`${PARTS_FOLDER}/`)
      ? "max-age=31536000, immutable"
      : "no-cache",
  };
  return new Response(bytes as BodyInit, { headers });
}
