import { parseArgs } from "@std/cli/parse-args";
import { writeSite } from "./build.ts";
import { respond } from "./respond.ts";

const USUAL_PORT = 8000;
const ANY_FREE_PORT = 0;
const LAST_PORT = 65535;

function refuse(message: string): never {
  console.error(message);
  Deno.exit(2);
}

function portFrom(args: string[]): number {
  const { port = `${USUAL_PORT}` } = parseArgs(args, {
    string: ["port"],
    unknown: (arg) => refuse(`Cannot use "${arg}": the only option is --port`),
  });
  if (/^\d+$/.test(port) && +port <= LAST_PORT) return +port;
  refuse(`Cannot use port "${port}": use a number from 0 to ${LAST_PORT}`);
}

function serve(site: ReadonlyMap<string, Uint8Array>, port: number): void {
  const onListen = ({ port }: Deno.NetAddr): void =>
    console.log(`Play at http://127.0.0.1:${port}/ (Ctrl-C stops the server)`);
  try {
    Deno.serve(
      { hostname: "127.0.0.1", port, onListen },
      (request) => respond(site, request),
    );
  } catch (error) {
    if (port === ANY_FREE_PORT) throw error;
    const reason = error instanceof Deno.errors.AddrInUse
      ? "is taken"
      : "is not allowed";
    console.error(`Port ${port} ${reason}, so a free one is used`);
    serve(site, ANY_FREE_PORT);
  }
}

const port = portFrom(Deno.args);
serve(await writeSite(), port);
