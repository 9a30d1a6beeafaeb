import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { clamp } from "../../lib/base/clamp.ts";
import { channelsOf, THEMES } from "../../lib/controller/themes.ts";
import { bigEndian } from "../../lib/formats/bytes.ts";

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const NO_FILTER = 0;

/**
 * Returns how far a point lies outside a mine, on an icon of side 1 around the
 * origin. The mine keeps to the middle, which no launcher's mask cuts off.
 */
function distanceToMine(x: number, y: number): number {
  const toSpike = (across: number, along: number, length: number): number =>
    Math.hypot(across, Math.max(Math.abs(along) - length, 0)) - 0.024;
  const [u, v] = [(x + y) / Math.SQRT2, (x - y) / Math.SQRT2];
  const toBody = Math.min(
    Math.hypot(x, y) - 0.21,
    toSpike(x, y, 0.29),
    toSpike(y, x, 0.29),
    toSpike(u, v, 0.26),
    toSpike(v, u, 0.26),
  );
  const toGlint = Math.hypot(x + 0.07, y + 0.07) - 0.05;
  return Math.max(toBody, -toGlint);
}

function chunk(name: string, data: ArrayLike<number> = []): Buffer {
  const body = Buffer.concat([Buffer.from(name), Uint8Array.from(data)]);
  return Buffer.from([
    ...bigEndian(data.length, 4),
    ...body,
    ...bigEndian(crc32(body), 4),
  ]);
}

/** Returns the installed game's icon as a PNG: a white mine on the accent colour. */
export function iconPng(side: number): Uint8Array {
  const ground = channelsOf(THEMES.light.accent);
  const place = (pixel: number): number => (pixel + 0.5) / side - 0.5;
  const rows: number[] = [];
  for (let y = 0; y < side; y++) {
    rows.push(NO_FILTER);
    for (let x = 0; x < side; x++) {
      const cover = clamp(
        0.5 - distanceToMine(place(x), place(y)) * side,
        0,
        1,
      );
      rows.push(...ground.map((level) => level + (255 - level) * cover));
    }
  }
  return Buffer.concat([
    Buffer.from(PNG_SIGNATURE),
    chunk("IHDR", [
      ...bigEndian(side, 4),
      ...bigEndian(side, 4),
      ...EIGHT_BIT_RGB,
    ]),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND"),
  ]);
}
