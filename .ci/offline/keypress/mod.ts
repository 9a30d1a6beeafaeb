// deno-lint-ignore-file no-control-regex
// A stand-in for the event side of @cliffy/keypress, with its awkward parts: it
// reads 8 bytes at a time, parses each read alone, ends a cut sequence with
// "undefined", drops a read that ends in two ESCs, leaves raw mode before it
// dispatches, and turns the end of input into NUL bytes.
type KeyPressEvent = Readonly<{ sequence?: string }>;
type Listener = (event: KeyPressEvent) => void;

const KEY = /\x1b\x1b?(?:O\d?[^]?|\[\[?\d{0,2}(?:;\d?)?[^]?|[^])|[^]/g;
const CUT = /^\x1b\x1b?(?:O\d?|\[\[?\d{0,2}(?:;\d?)?)$/;

async function readKeys(listener: Listener): Promise<never> {
  for (;;) {
    const buffer = new Uint8Array(8);
    Deno.stdin.setRaw(true);
    const count = await Deno.stdin.read(buffer) ?? buffer.length;
    Deno.stdin.setRaw(false);
    const keys =
      new TextDecoder().decode(buffer.subarray(0, count)).match(KEY) ?? [];
    if (keys.at(-1) === "\x1b\x1b") continue;
    for (const key of keys) {
      listener({ sequence: CUT.test(key) ? `${key}undefined` : key });
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export function keypress(): {
  addEventListener(type: "keydown", listener: Listener): void;
} {
  return { addEventListener: (_type, listener) => void readKeys(listener) };
}
