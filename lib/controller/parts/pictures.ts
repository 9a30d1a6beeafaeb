import {
  pictureKindOf,
  pictureSizeOf,
  refuseUndecoded,
} from "../../formats/picture.ts";
import { checkInputLength } from "../../formats/source.ts";
import { checkPictureSize, type Pixels } from "../../screenshot/pixels.ts";

/**
 * Has the platform decode a picture file, once its header shows that it is
 * within the limit. Each platform has its own way to get at a bitmap's pixels.
 */
export async function decodePicture(
  bytes: Uint8Array,
  pixelsOf: (bitmap: ImageBitmap) => Pixels | Promise<Pixels>,
): Promise<Pixels> {
  checkInputLength(bytes);
  checkPictureSize(pictureSizeOf(bytes));
  const type = `image/${pictureKindOf(bytes)}`;
  const file = new Blob([bytes as BlobPart], { type });
  // Shapes matter and true colours don't, and Deno fails on a grey or CMYK profile.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" })
    .catch(() => refuseUndecoded(bytes));
  try {
    return await pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}

/** A picture itself: to be read, and to be shown where there is a file. */
export type Shot = Readonly<{ pixels: Pixels; file?: Blob }>;

/** Pictures, by the ids of their positions. Any call may reject. */
export type PictureShelf = Readonly<{
  add: (id: string, file: Blob) => Promise<void>;
  find: (id: string) => Promise<Shot | undefined>;
  keepOnly: (ids: readonly string[]) => Promise<void>;
}>;
