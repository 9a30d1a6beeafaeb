import { decodePicture } from "../../lib/controller/parts/pictures.ts";
import { pixelsOf } from "../../lib/terminal/pictures.ts";

/** A position that shows every number, flags, and an opening on two edges. */
export const ROWS = [
  "0001HHHHHHHH",
  "0002HHHHHHHH",
  "0001F4HHFHHH",
  "00122HHF8FHH",
  "001F2HHFFFHH",
  "11212HHHHHHH",
  "HHHHHHH7HH5H",
  "HH3HHHHHHHHH",
  "HHHH6HHHHHHH",
  "HHHHHHHHHHHH",
];

export const decode = (bytes) => decodePicture(bytes, pixelsOf);

/** Saves a part of a picture at a new scale, as a PNG or with a JPEG's quality. */
export async function save({ width, height, data }, options = {}) {
  const { part = { left: 0, top: 0, width, height }, scale = 1, quality } =
    options;
  const box = [part.left, part.top, part.width, part.height].map(Math.round);
  const cropped = new ImageData(box[2], box[3]);
  for (let y = 0; y < cropped.height; y++) {
    const from = ((box[1] + y) * width + box[0]) * 4;
    cropped.data.set(data.subarray(from, from + box[2] * 4), y * box[2] * 4);
  }
  const bitmap = await createImageBitmap(cropped, {
    resizeWidth: Math.round(box[2] * scale),
    resizeHeight: Math.round(box[3] * scale),
    resizeQuality: "high",
  });
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer").transferFromImageBitmap(bitmap);
  const type = quality ? "image/jpeg" : "image/png";
  return (await canvas.convertToBlob({ type, quality })).bytes();
}

/**
 * Cuts through the cells around columns `x` to `x + width` and the like rows,
 * leaving `sliver` of each. At the board's own edges it keeps the surroundings.
 */
export function cropOf(picture, area, rows, { x, y, width, height }, sliver) {
  const [across, down] = [
    area.width / rows[0].length,
    area.height / rows.length,
  ];
  const isCut = {
    top: y > 0,
    right: x + width < rows[0].length,
    bottom: y + height < rows.length,
    left: x > 0,
  };
  const left = isCut.left ? area.left + (x - sliver) * across : 0;
  const top = isCut.top ? area.top + (y - sliver) * down : 0;
  const right = isCut.right
    ? area.left + (x + width + sliver) * across
    : picture.width - 1;
  const bottom = isCut.bottom
    ? area.top + (y + height + sliver) * down
    : picture.height - 1;
  return {
    part: { left, top, width: right - left, height: bottom - top },
    rows: rows.slice(y, y + height).map((row) => row.slice(x, x + width)),
    cut: Object.keys(isCut).filter((edge) => isCut[edge]),
  };
}
