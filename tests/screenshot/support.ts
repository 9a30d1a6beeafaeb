import { decodePicture } from "../../lib/controller/parts/pictures.ts";
import { neighbours } from "../../lib/engine/grid.ts";
import { greysOf } from "../../lib/screenshot/pixels.ts";
import {
  NoBoardFound,
  readScreenshot,
} from "../../lib/screenshot/read_screenshot.ts";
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

/** Deals a board, opens a few places and flags some of the mines beside them. */
export function someRows(random, width, height) {
  const size = { width, height };
  const all = [...Array(width * height).keys()];
  const mined = all.map(() => random() < 0.19);
  const clue = (cell) =>
    neighbours(size, cell).filter((it) => mined[it]).length;
  const safe = all.filter((cell) => !mined[cell]);
  const open = new Set(safe.filter((it) => random() < (clue(it) ? 0.1 : 0.3)));
  for (const cell of open) {
    if (clue(cell) === 0) neighbours(size, cell).forEach((it) => open.add(it));
  }
  const signs = all.map((cell) => {
    if (open.has(cell)) return clue(cell);
    const isSeen = neighbours(size, cell).some((it) => open.has(it));
    return mined[cell] && isSeen && random() < 0.4 ? "F" : "H";
  });
  return signs.join("").match(new RegExp(`.{${width}}`, "g"));
}

/** Returns the reading, or nothing if no board is found. */
export function readOrNothing(picture) {
  try {
    return readScreenshot(picture);
  } catch (error) {
    if (!(error instanceof NoBoardFound)) throw error;
  }
}

/** Copies a part of a picture, to the nearest pixels. */
export function cropped({ width, data }, part) {
  const box = [part.left, part.top, part.width, part.height].map(Math.round);
  const copy = new ImageData(box[2], box[3]);
  for (let y = 0; y < copy.height; y++) {
    const from = ((box[1] + y) * width + box[0]) * 4;
    copy.data.set(data.subarray(from, from + box[2] * 4), y * box[2] * 4);
  }
  return copy;
}

export function inGrey({ width, height, data }) {
  const greys = greysOf({ data });
  const level = (_, at) => at % 4 === 3 ? 255 : greys[at >> 2];
  return { width, height, data: data.map(level) };
}

export const decode = (bytes) => decodePicture(bytes, pixelsOf);

/** Saves a part of a picture at a new scale, as a PNG or with a JPEG's quality. */
export async function save(picture, options = {}) {
  const { width, height } = picture;
  const { part = { left: 0, top: 0, width, height }, scale = 1, quality } =
    options;
  const copy = cropped(picture, part);
  const bitmap = await createImageBitmap(copy, {
    resizeWidth: Math.round(copy.width * scale),
    resizeHeight: Math.round(copy.height * scale),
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

/** Moves each side of a board's area by up to a third of a cell, as a finger would. */
export function roughly(area, size, random) {
  const miss = (side) => (2 * random() - 1) * area[side] / size[side] / 3;
  const [left, top] = [miss("width"), miss("height")];
  return {
    left: area.left + left,
    top: area.top + top,
    width: area.width - left + miss("width"),
    height: area.height - top + miss("height"),
  };
}
