import { decodePicture } from "../lib/controller/parts/pictures.ts";
import type { Pixels } from "../lib/screenshot/pixels.ts";

/** A canvas on iOS is reported to hold no more pixels than 4096 by 4096. */
const CANVAS_PIXELS = 4096 ** 2;
const CANVAS_SIDE = 16_384;

/** Decodes a picture file, scaled down if a canvas might not hold it. */
export function pixelsIn(bytes: Uint8Array): Promise<Pixels> {
  return decodePicture(bytes, (bitmap) => {
    const scale = Math.min(
      1,
      Math.sqrt(CANVAS_PIXELS / bitmap.width / bitmap.height),
      CANVAS_SIDE / Math.max(bitmap.width, bitmap.height),
    );
    const [width, height] = [bitmap.width, bitmap.height]
      .map((side) => Math.max(1, Math.floor(side * scale)));
    const context = new OffscreenCanvas(width, height)
      .getContext("2d", { willReadFrequently: true })!;
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    return { width, height, data };
  });
}
