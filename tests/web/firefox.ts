import { findProgram } from "./browser.ts";

const PATIENCE_MS = 120_000;
/** A fresh profile would otherwise call home. This keeps it off the network. */
const OFFLINE_PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

export const firefox = findProgram("FIREFOX", ["firefox-esr", "firefox"]);

async function addressFrom(stderr) {
  let printed = "";
  const text = stderr.pipeThrough(new TextDecoderStream());
  for await (const piece of text.values({ preventCancel: true })) {
    const [address] = (printed += piece).match(/ws:\/\/\S+(?=\s)/) ?? [];
    if (address) return { address, rest: text };
  }
  throw new Error(`Firefox did not start: ${printed}`);
}

/** Returns a function that sends a WebDriver BiDi command, and gives its result. */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, type, result, message } = JSON.parse(data);
    if (type === "success") waiting[id].resolve(result);
    if (type === "error") waiting[id].reject(new Error(message));
  };
  socket.onclose = () =>
    waiting.forEach(({ reject }) => reject(new Error("Firefox has closed")));
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = reject;
  });
  return (method, params = {}) => {
    const id = waiting.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return waiting[id].promise;
  };
}

/** Gives `use` a way to open tabs in the system's Firefox, which needs no driver. */
export async function withFirefox(use) {
  const profile = await Deno.makeTempDir();
  await Deno.writeTextFile(
    `${profile}/user.js`,
    Object.entries(OFFLINE_PREFERENCES)
      .map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""),
  );
  const process = new Deno.Command(firefox, {
    args: [
      "--headless",
      "--no-remote",
      "--profile",
      profile,
      "--remote-debugging-port=0",
    ],
    env: { HOME: profile },
    stdout: "null",
    stderr: "piped",
  }).spawn();
  const deadline = setTimeout(() => process.kill(), PATIENCE_MS);
  try {
    const { address, rest } = await addressFrom(process.stderr);
    rest.pipeTo(new WritableStream());
    const send = await connect(address);
    await send("session.new", { capabilities: {} });
    await use(async (url) => {
      const { context } = await send("browsingContext.create", { type: "tab" });
      await send("browsingContext.navigate", {
        context,
        url,
        wait: "complete",
      });
      return (method, params) =>
        send(method, { context, target: { context }, ...params });
    });
  } finally {
    clearTimeout(deadline);
    process.kill();
    await process.status;
    await Deno.remove(profile, { recursive: true });
  }
}
