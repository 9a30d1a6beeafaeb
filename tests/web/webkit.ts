import { findProgram } from "./browser.ts";

/** After this, everything is stopped and the test fails. */
const PATIENCE_MS = 120_000;
const POLL_MS = 100;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const driver = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
const xvfb = findProgram("XVFB", ["Xvfb"]);

export const hasWebKit = !!driver && !!xvfb;

/** Resolves to the first truthy value that `read` gives, or else to its last. */
export async function until(read) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return read();
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function displayOf({ stdout }) {
  let printed = "";
  const text = stdout.pipeThrough(new TextDecoderStream());
  for await (const piece of text.values({ preventCancel: true })) {
    if ((printed += piece).includes("\n")) return `:${printed.trim()}`;
  }
  throw new Error("Xvfb did not start");
}

/** Opens a browser, and returns what a test can do with it. */
async function connect(port, signal) {
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (response.ok) return value;
    throw new Error(`${path}: ${value.error} ${value.message}`);
  };
  await until(() => call("GET", "/status").catch(() => signal.aborted));
  const { sessionId } = await call("POST", "/session", { capabilities: {} });
  const send = (path, body = {}) =>
    call("POST", `/session/${sessionId}/${path}`, body);
  return {
    send,
    /** Runs a function in the page, and gives what it resolves to. */
    evaluate: (run, ...args) =>
      send("execute/sync", { script: `return (${run})(...arguments)`, args }),
    /** Sends a command to an element that `evaluate` gave. */
    sendTo: (element, path, body) =>
      send(`element/${element[ELEMENT]}/${path}`, body),
    close: () => call("DELETE", `/session/${sessionId}`),
  };
}

/**
 * Gives `use` the system's WebKit on a display of its own, and a folder. The
 * driver never releases the right button, and its screenshots can hang.
 */
export async function withWebKit(use) {
  const home = await Deno.makeTempDir();
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const started = [];
  const start = (program, options) => {
    const command = new Deno.Command(program, {
      stdin: "null",
      stdout: "null",
      stderr: "null",
      signal,
      ...options,
    });
    started.unshift(command.spawn());
    return started[0];
  };
  try {
    // The browser ends with its display, even if the driver has lost it.
    const screen = start(xvfb, {
      args: "-displayfd 1 -nolisten tcp -screen 0 1280x900x24".split(" "),
      stdout: "piped",
    });
    const DISPLAY = await displayOf(screen);
    const port = freePort();
    start(driver, {
      args: [`--port=${port}`],
      clearEnv: true,
      env: {
        DISPLAY,
        HOME: home,
        PATH: Deno.env.get("PATH"),
        // There is no graphics card, session bus or screen reader to wait for.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
        DBUS_SESSION_BUS_ADDRESS: "disabled:",
        NO_AT_BRIDGE: "1",
      },
    });
    const browser = await connect(port, signal);
    await use(browser, home).finally(() => browser.close().catch(() => {}));
  } finally {
    for (const process of started) {
      try {
        process.kill();
      } catch { /* It has ended already. */ }
      await process.status;
    }
    // The browser's helpers may still be writing their caches.
    await until(() =>
      Deno.remove(home, { recursive: true }).then(() => true, () => false)
    );
  }
}
