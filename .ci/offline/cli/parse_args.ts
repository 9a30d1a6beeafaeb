// A stand-in for parseArgs of @std/cli, with its habits: what looks like a
// number becomes one, a value cannot start with a dash, and any option will do.
type Options<Text> = {
  string?: readonly Text[];
  boolean?: readonly string[];
  unknown?: (arg: string, key?: string, value?: unknown) => unknown;
};

type Args = { _: (string | number)[]; [option: string]: unknown };

export function parseArgs<Text extends string = never>(
  args: readonly string[],
  options?: Options<Text>,
): Args & (string extends Text ? unknown : Partial<Record<Text, string>>);
export function parseArgs(
  args: readonly string[],
  options: Options<string> = {},
): Args {
  const { string = [], boolean = [], unknown = () => true } = options;
  const parsed: Args = {
    _: [],
    ...Object.fromEntries(boolean.map((key) => [key, false])),
  };
  const typed = (key: string, text: string): string | number =>
    !string.includes(key) && text.trim() && Number.isFinite(+text)
      ? +text
      : text;
  const set = (arg: string, key: string, value: string | boolean): void => {
    const isKnown = string.includes(key) || boolean.includes(key);
    if (!isKnown && unknown(arg, key, value) === false) return;
    parsed[key] = typeof value === "string" ? typed(key, value) : value;
  };
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    const next = args[at + 1] ?? "";
    if (arg === "--") {
      return { ...parsed, _: [...parsed._, ...args.slice(at + 1)] };
    }
    const [, key, value] = /^--(?:no-(?=.+=))?(.+?)(?:=(.*))?$/s.exec(arg) ??
      [];
    const isSwitch = boolean.includes(key);
    if (value !== undefined) {
      set(arg, key, isSwitch ? value !== "false" : value);
    } else if (isSwitch) {
      set(arg, key, /^(true|false)$/.test(next) ? args[++at] === "true" : true);
    } else if (key && /^[^-]/.test(next)) set(arg, key, args[++at]);
    else if (key) set(arg, key, string.includes(key) ? "" : true);
    else if (/^-./.test(arg)) {
      for (const letter of arg.slice(1)) set(arg, letter, true);
    } else if (unknown(arg) !== false) parsed._.push(typed("_", arg));
  }
  return parsed;
}
