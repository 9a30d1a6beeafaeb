import { CLI, exec, inFolder } from "./cli.ts";

const PATIENCE_MS = 30_000;
const PROMPT = "ready>";

export const hasTmux = await exec(["tmux", "-V"]).then(() => true, () => false);
if (!hasTmux) console.log("Install tmux to run the tests in a real terminal");

export const GAME = CLI.map((word) => `'${word}'`).join(" ");

/** A shell in a real pseudo-terminal, with tmux as the terminal emulator. */
async function openTerminal(folder) {
  const tmux = async (...args) => {
    const { code, out, err } = await exec([
      "tmux",
      "-u",
      "-f",
      "/dev/null",
      "-S",
      `${folder}/tmux`,
      ...args,
    ]);
    if (code !== 0) throw new Error(err);
    return out;
  };
  const shell =
    `env -u INIT_CWD -u NO_COLOR -u LC_ALL -u LC_CTYPE LANG=C.UTF-8 PS1='${PROMPT}' MINESWEEPER_HOME='${folder}/home' bash --norc --noediting`;
  await tmux(
    ..."new-session -d -x 80 -y 24 -c".split(" "),
    folder,
    shell,
    ..."; set status off".split(" "),
  );
  const until = async (check, what) => {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
      const value = await check();
      if (value) return value;
      await new Promise((done) => setTimeout(done, 20));
    }
    throw new Error(`Never saw ${what}:\n${await terminal.screen()}`);
  };
  const terminal = {
    tmux,
    until,
    screen: (...flags) => tmux("capture-pane", "-p", ...flags),
    ask: async (format) => (await tmux("display", "-p", format)).trim(),
    type: (text) =>
      tmux(
        "send-keys",
        "-H",
        ...[...new TextEncoder().encode(text)].map((byte) => byte.toString(16)),
      ),
    /** Waits for the screen to show some text or pattern, and returns it. */
    see: (wanted) =>
      until(async () => {
        const screen = await terminal.screen();
        const isThere = wanted.test?.(screen) ?? screen.includes(wanted);
        return isThere && screen;
      }, wanted),
    async play(args = "", before = "") {
      await terminal.type(
        `clear; ${before} ${GAME} ${args}; echo "status $?"\n`,
      );
      return terminal.see(/help/);
    },
    /** Opens a second shell on the same data folder, and goes to it. */
    async newWindow() {
      await tmux("new-window", "-c", folder, shell);
      await terminal.see(PROMPT);
    },
    /** Sends a signal to the game, which is the shell's one child. */
    async signal(name) {
      const parent = await terminal.ask("#{pane_pid}");
      const { out } = await exec(["pgrep", "-P", parent]);
      Deno.kill(Number(out), name);
    },
    /** Returns the modes that a game must hand back. */
    async modes() {
      const { out } = await exec([
        "sh",
        "-c",
        `stty -a < ${await terminal.ask("#{pane_tty}")}`,
      ]);
      const flags = await terminal.ask(
        "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}",
      );
      return `${flags} ${out.match(/-?\b(icanon|echo)\b/g).join(" ")}`;
    },
  };
  await terminal.see(PROMPT);
  const session = await terminal.ask("#{pane_pid}");
  /** A game saves as it is hung up, so it must end before its folder can go. */
  terminal.close = async () => {
    await tmux("kill-server").catch(() => {});
    await until(async () => {
      const { out } = await exec(["ps", "-A", "-o", "sess=,stat="]);
      return !RegExp(`^ *${session} +[^Z ]`, "m").test(out);
    }, "the game end");
  };
  return terminal;
}

export const RESTORED = "0 0 1 1 icanon echo";
export const TAKEN_OVER = "1 1 0 0 -icanon -echo";

/** A test in a real terminal. Without tmux or what else it needs, it is skipped, except under CI. */
export function terminalTest(name, body, { isMissing = false } = {}) {
  Deno.test({
    name,
    ignore: (isMissing || !hasTmux) && !Deno.env.get("CI"),
    fn: inFolder(async (place) => {
      const terminal = await openTerminal(place.folder);
      try {
        await body(terminal, place);
      } finally {
        await terminal.close();
      }
    }),
  });
}
