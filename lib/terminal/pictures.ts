import { decodePicture } from "../controller/parts/pictures.ts";
import type { Pixels } from "../screenshot/pixels.ts";

const WHITE = 255;

export function pixelsOfFile(bytes: Uint8Array): Promise<Pixels> {
  return decodePicture(bytes, pixelsOf);
}

/** Deno has no 2D canvas, but it can write a bitmap as a plain BMP. */
export async function pixelsOf(bitmap: ImageBitmap): Promise<Pixels> {
  const { width, height } = bitmap;
  const bmp = await (await asBmp(bitmap)).bytes();
  const header = new DataView(bmp.buffer, bmp.byteOffset);
  const start = header.getUint32(10, true);
  const depth = header.getUint16(28, true) / 8;
  const rowLength = Math.ceil(width * depth / 4) * 4;
  const data = new Uint8ClampedArray(width * height * 4).fill(WHITE);
  // The rows run upwards, and a pixel is grey, or blue, green, red and alpha.
  for (let y = 0, to = 0; y < height; y++) {
    let from = start + (height - 1 - y) * rowLength;
    for (let x = 0; x < width; x++, from += depth, to += 4) {
      const opacity = depth === 4 ? bmp[from + 3] / 255 : 1;
      for (let channel = 0; channel < 3; channel++) {
        const level = bmp[depth === 1 ? from : from + 2 - channel];
        data[to + channel] = level * opacity + WHITE * (1 - opacity);
      }
    }
  }
  return { width, height, data };
}

async function asBmp(bitmap: ImageBitmap, mayNarrow = true): Promise<Blob> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("bitmaprenderer")!.transferFromImageBitmap(bitmap);
  try {
    return await canvas.convertToBlob({ type: "image/bmp" });
  } catch (error) {
    // Some phones save 16 bits a channel, which only the JPEG writer narrows.
    if (!mayNarrow) throw error;
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 1 });
    return asBmp(await createImageBitmap(jpeg), false);
  }
}
