import type { Size } from "../engine/grid.ts";
import { ByteReader } from "./bytes.ts";
import { refuse } from "./refusal.ts";

/** The kinds of picture, by how their files begin. */
const SIGNATURES = {
  PNG: /^\x89PNG\r\n/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF....WEBP/s,
  HEIC: /^....ftyp(hei|mif1)/s,
  AVIF: /^....ftypavif/s,
};

const PNG_SIZE_AT = 16;
/** The JPEG segments among 0xC0 to 0xCF that do not start a frame. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

/** Returns the name of a picture's format, or nothing for any other file. */
export function pictureKindOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, it]) => it.test(start))?.[0];
}

/** Reads the size of a PNG or a JPEG without decoding it, and refuses the rest. */
export function pictureSizeOf(bytes: Uint8Array): Size {
  const kind = pictureKindOf(bytes);
  const reader = new ByteReader(`the ${kind} picture`, bytes);
  if (kind === "JPEG") return jpegSizeOf(reader);
  if (kind !== "PNG") reader.refuse("save it as a PNG or a JPEG first");
  reader.skip(PNG_SIZE_AT);
  return { width: reader.uint(4), height: reader.uint(4) };
}

export function refuseDamagedPicture(): never {
  refuse("the picture", "it is damaged");
}

function jpegSizeOf(reader: ByteReader): Size {
  reader.skip(2);
  for (;;) {
    if (reader.uint() !== 0xff) refuseDamagedPicture();
    let marker = reader.uint();
    while (marker === 0xff) marker = reader.uint();
    const segment = reader.section(reader.uint(2) - 2);
    if (marker >> 4 !== 0xc || JPEG_TABLES.includes(marker)) continue;
    segment.skip(1);
    const height = segment.uint(2);
    return { width: segment.uint(2), height };
  }
}
