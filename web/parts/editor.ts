import type { View } from "../../lib/controller/view.ts";
import { areaOf, type Cell, cellAt, isOnBoard } from "../../lib/engine/grid.ts";
import { seenPointOf } from "../../lib/engine/widen.ts";
import type { SourcePicture } from "../../lib/formats/contents.ts";
import type { Send } from "../dom.ts";
import { icon } from "../icons.ts";
import { type Markup, tag } from "../markup.ts";
import { pageAddress } from "../platform.ts";
import { say } from "../screens/en.ts";

/** How many cells' worth is shown around the board. Its counter is as a rule above it. */
const MARGIN = { across: 1, above: 4, below: 2.5 };

let shown: Readonly<{ file: Blob; url: string }> | undefined;

function urlOf(file: Blob): string {
  if (shown?.file !== file) {
    if (shown) URL.revokeObjectURL(shown.url);
    shown = { file, url: URL.createObjectURL(file) };
  }
  return shown.url;
}

/** The picture that a position came from, with the cursor and the unsure cells on it. */
export function sourcePicture(
  { picture, board, cursor, sheet }: View,
  send: Send,
): Markup {
  if (!picture?.file || sheet?.name === "frame") return undefined;
  const { width, height, area, cell: side, origin = { x: 0, y: 0 } } = picture;
  const left = Math.max(0, area.left - MARGIN.across * side.width);
  const top = Math.max(0, area.top - MARGIN.above * side.height);
  const right = Math.min(
    width,
    area.left + area.width + MARGIN.across * side.width,
  );
  const bottom = Math.min(
    height,
    area.top + area.height + MARGIN.below * side.height,
  );

  const outline = (cell: Cell, kind: string): Markup => {
    const { x, y } = seenPointOf({ ...board, origin }, cell);
    return tag("rect", {
      class: kind,
      x: area.left + x * side.width,
      y: area.top + y * side.height,
      ...side,
    });
  };
  const point = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const toPicture = (currentTarget as SVGSVGElement).getScreenCTM()!
      .inverse();
    const at = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const x = origin.x + Math.floor((at.x - area.left) / side.width);
    const y = origin.y + Math.floor((at.y - area.top) / side.height);
    if (isOnBoard(board, x, y)) {
      send({ type: "point", cell: cellAt(board, x, y) });
    }
  };
  const unsure = [...Array(areaOf(board)).keys()]
    .filter((cell) => board.at(cell).isUnsure);
  return tag(
    "svg",
    {
      "id": "picture",
      "class": area.height > area.width && "tall",
      "role": "img",
      "aria-label": say.picture,
      "viewBox": `${left} ${top} ${right - left} ${bottom - top}`,
      "preserveAspectRatio": "xMidYMin",
      "onclick": point,
    },
    tag("image", { href: urlOf(picture.file), width, height }),
    unsure.map((cell) => [outline(cell, "halo"), outline(cell, "doubt")]),
    outline(cursor, "halo"),
    outline(cursor, "here"),
  );
}

/** All of a picture, for a sheet, with `marks` over it. */
export function wholePicture(
  picture?: SourcePicture,
  attributes?: Parameters<typeof tag>[1],
  marks?: Markup,
): Markup {
  if (!picture?.file) return undefined;
  const style = `--ratio:${picture.width / picture.height}`;
  return tag(
    "div",
    { class: "whole-picture", style, ...attributes },
    tag("img", {
      src: urlOf(picture.file),
      alt: say.picture,
      draggable: "false",
    }),
    marks,
  );
}

/** The address is a link to the position on show, so that a reload opens it again. */
export function followPosition({ positionCode, palette }: View): void {
  const hash = positionCode ? `#${positionCode}` : "";
  if (!palette || location.hash === hash) return;
  history.replaceState(history.state, "", pageAddress() + hash);
}

/** The signs that set the cell under the cursor. */
export function palette({ palette = [] }: View, send: Send): Markup {
  return palette.map(({ action, label }) =>
    tag(
      "button",
      {
        "value": action,
        "aria-label": label,
        "title": label,
        "onclick": () => send(action),
      },
      label.length === 1
        ? tag("b", { class: `n${label}` }, label)
        : icon(action === "flag" ? "flag" : "tile"),
    )
  );
}
