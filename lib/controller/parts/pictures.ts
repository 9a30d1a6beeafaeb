import { contentsOfPosition, type Source } from "../../formats/contents.ts";
import {
  pictureKindOf,
  pictureSizeOf,
  refuseDamagedPicture,
} from "../../formats/picture.ts";
import { checkInputLength } from "../../formats/source.ts";
import { checkPictureSize, type Pixels } from "../../screenshot/pixels.ts";
import { readScreenshot } from "../../screenshot/read_screenshot.ts";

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
  const bitmap = await createImageBitmap(
    new Blob([bytes as BlobPart], { type }),
  )
    .catch(refuseDamagedPicture);
  try {
    return await pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}

/** Reads the position in a picture, and notes where in the picture it lies. */
export function readPicture(pixels: Pixels): Source {
  const { area, ...position } = readScreenshot(pixels);
  const cell = {
    width: area.width / position.width,
    height: area.height / position.height,
  };
  return {
    format: "picture",
    ...contentsOfPosition(position),
    picture: { width: pixels.width, height: pixels.height, area, cell },
  };
}
