import { refuse } from "./refusal.ts";

/** Reads big-endian fields in order, and refuses to read past the end. */
export class ByteReader {
  /** The offset of the next field. */
  at = 0;

  /** `what` names the input in refusals. */
  constructor(readonly what: string, readonly bytes: Uint8Array) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  refuse(reason: string): never {
    refuse(this.what, reason);
  }

  /** Moves on by `length` bytes and returns where they start. */
  skip(length: number): number {
    if (length < 0 || length > this.left) this.refuse("it is cut short");
    return (this.at += length) - length;
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  /** Returns a reader of the next `length` bytes alone. */
  section(length: number): ByteReader {
    return new ByteReader(this.what, this.take(length));
  }

  uint(length = 1): number {
    let value = 0;
    for (let at = this.skip(length); at < this.at; at++) {
      value = value * 256 + this.bytes[at];
    }
    return value;
  }

  int16(): number {
    return this.uint(2) << 16 >> 16;
  }

  /** Returns the bytes before the next zero, and moves past the zero. */
  zeroEnded(): Uint8Array {
    const bytes = this.take(this.bytes.indexOf(0, this.at) - this.at);
    this.at++;
    return bytes;
  }

  /** Refuses anything that is left. */
  end(): void {
    if (this.left > 0) this.refuse(`it has ${this.left} bytes too many`);
  }
}

/** Returns a whole number as `length` big-endian bytes. */
export function bigEndian(value: number, length: number): number[] {
  return Array.from(
    { length },
    (_, i) => Math.floor(value / 256 ** (length - 1 - i)) & 255,
  );
}

/** Returns the bytes that pairs of hex digits stand for. */
export function hexBytes(digits: string): Uint8Array {
  return new Uint8Array(digits.length / 2).map((_, at) =>
    parseInt(digits.slice(2 * at, 2 * at + 2), 16)
  );
}

/** Returns one character a byte, for searching a binary file. */
export function decodeLatin(bytes: Uint8Array): string {
  return new TextDecoder("windows-1252").decode(bytes);
}
