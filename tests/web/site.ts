import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { writeSite } from "../../web/build.ts";
import { respond } from "../../web/respond.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const DIST = join(ROOT, "web", "dist");
const PAGE = join(DIST, "index.html");

const changedMs = (path) =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale() {
  const builtMs = changedMs(PAGE);
  return ["lib", "web"].some((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).some((name) =>
      !name.startsWith("dist") && changedMs(join(ROOT, folder, name)) > builtMs
    )
  );
}

/** Builds web/dist/ if any source is newer, so that the test files share one build. */
export async function builtSite() {
  if (isStale()) await writeSite();
  const files = new Map(
    readdirSync(DIST).map((
      name,
    ) => [name, Deno.readFileSync(join(DIST, name))]),
  );
  const html = new TextDecoder().decode(files.get("index.html"));
  return { files, html, url: pathToFileURL(PAGE).href };
}

/** Serves `files`, which a test may change, until `use` is done. A file may be a handler. */
export async function whileServed(files, use) {
  const stopping = new AbortController();
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, signal: stopping.signal, onListen() {} },
    (request) => {
      const name = new URL(request.url).pathname.slice(1);
      const file = files.get(name);
      return typeof file === "function"
        ? file(request)
        : respond(files, request);
    },
  );
  await use(`http://127.0.0.1:${server.addr.port}/`).finally(() => {
    stopping.abort();
    return server.finished;
  });
}
