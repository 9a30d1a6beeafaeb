import type { Shot } from "../../controller/parts/pictures.ts";
import {
  contentsOfPosition,
  type Source,
  type SourcePicture,
} from "../../formats/contents.ts";
import type { Pixels } from "../../screenshot/pixels.ts";
import {
  type BoardFrame,
  NoBoardFound,
  readScreenshot,
} from "../../screenshot/read_screenshot.ts";

/** Where a position lies in its picture, and what else was seen there. */
export type PictureFacts =
  & Omit<SourcePicture, "file">
  & Readonly<{
    isLost?: boolean;
    hasOtherBoard?: boolean;
    /** What the player framed, from which a wrong count of columns pulls `area` away. */
    framed?: BoardFrame["area"];
  }>;

export type PictureSource =
  & Omit<Source, "picture">
  & Readonly<{ picture?: PictureFacts; shot?: Shot }>;

/** Reads the position in a picture, or returns nothing if no board is found. */
export function readPicture(
  pixels: Pixels,
  frame?: BoardFrame,
): PictureSource | undefined {
  try {
    const { area, isLost, hasOtherBoard, ...position } = readScreenshot(
      pixels,
      frame,
    );
    const cell = {
      width: area.width / position.width,
      height: area.height / position.height,
    };
    const { width, height } = pixels;
    const framed = frame?.area;
    return {
      format: "picture",
      ...contentsOfPosition(position),
      picture: { width, height, area, cell, isLost, hasOtherBoard, framed },
    };
  } catch (error) {
    if (!(error instanceof NoBoardFound)) throw error;
  }
}
