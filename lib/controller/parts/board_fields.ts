import { catalogue } from "../../base/message.ts";
import { areaOf, type BoardSpec } from "../../engine/grid.ts";

export const SIDE_LABELS = catalogue("side", {
  width: "Width",
  height: "Height",
});

/** The whole numbers that a field takes. */
export type FieldRange = Readonly<{ least: number; most: number }>;

/**
 * Returns the range of each typed number that is outside it. The mines have
 * none until the size is right. `area` is how many cells may hold them.
 */
export function missedRanges(
  spec: BoardSpec,
  maxSide: number,
  area = areaOf(spec),
): Partial<Record<keyof BoardSpec, FieldRange>> {
  const missed = (
    value: number,
    least: number,
    most: number,
  ): FieldRange | undefined =>
    Number.isInteger(value) && value >= least && value <= most
      ? undefined
      : { least, most };
  const width = missed(spec.width, 1, maxSide);
  const height = missed(spec.height, spec.width === 1 ? 2 : 1, maxSide);
  if (width || height) return { width, height };
  return { mines: missed(spec.mines, 1, area - 1) };
}
