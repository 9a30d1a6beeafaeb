import { crc32, deflateSync } from "node:zlib";
import { assertEquals, assertStringIncludes } from "@std/assert";
import { bigEndian } from "../../lib/formats/bytes.ts";
import { pictureSizeOf } from "../../lib/formats/picture.ts";
import { LOOKS, paint, paintBoard } from "../screenshot/painter.ts";
import { decode, ROWS, save } from "../screenshot/support.ts";
import { inFolder } from "../support/cli.ts";

const PICTURE = paintBoard(ROWS, LOOKS["only a bevel"]);
const PNG_TYPES = { grey: 0, rgb: 2, greyAlpha: 4, rgba: 6 };

/** Writes a PNG of a kind that the platform does not write. */
function png(width, height, bits, type, rows, profile) {
  const chunk = (name, data) => {
    const body = Uint8Array.from([...new TextEncoder().encode(name), ...data]);
    return [
      ...bigEndian(data.length, 4),
      ...body,
      ...bigEndian(crc32(body), 4),
    ];
  };
  const size = [...bigEndian(width, 4), ...bigEndian(height, 4)];
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk("IHDR", [...size, bits, PNG_TYPES[type], 0, 0, 0]),
    ...profile ? chunk("iCCP", [65, 0, 0, ...deflateSync(profile)]) : [],
    ...chunk(
      "IDAT",
      deflateSync(Uint8Array.from(rows.flatMap((row) => [0, ...row]))),
    ),
    ...chunk("IEND", []),
  ]);
}

Deno.test(
  "solve reads a PNG file, and a JPEG on standard input",
  inFolder(async ({ folder, json }) => {
    Deno.writeFileSync(`${folder}/shot.png`, await save(PICTURE));
    const [file] = await json("solve shot.png");
    assertEquals([file.rows, file.mines, file.partial], [ROWS, null, false]);
    assertEquals(file.mined.some(({ x, y }) => x === 3 && y === 4), true);
    const [piped] = await json(
      "solve - --mines 40",
      await save(PICTURE, { quality: 0.8 }),
    );
    assertEquals([piped.rows, piped.mines], [ROWS, 40]);
  }),
);

Deno.test(
  "a picture that cannot be used is refused with the reason",
  inFolder(async ({ run }) => {
    const good = await save(PICTURE);
    const jpeg = await save(PICTURE, { quality: 0.8 });
    // A frame of 65535 by 65535 pixels, after a segment to skip.
    const hugeJpeg = [
      255,
      216,
      255,
      224,
      0,
      2,
      255,
      192,
      0,
      7,
      8,
      255,
      255,
      255,
      255,
    ];
    const cases = [
      [
        "solve",
        await save(paint(80, 80, () => [9, 9, 9])),
        "no Minesweeper board",
      ],
      [
        "solve",
        png(8000, 5001, 8, "grey", []),
        "8000x5001 picture: the limit is 40 million",
      ],
      ["solve", Uint8Array.from(hugeJpeg), "65535x65535 picture: the limit"],
      ["solve", good.subarray(0, 200), "it is damaged"],
      ["solve", jpeg.subarray(0, 9), "it is cut short"],
      ["solve", png(1, 4_000_000, 8, "grey", []), "65,535 pixels a side"],
      ["solve", "RIFF1234WEBPVP8 ", "WebP picture: it is cut short"],
      ["solve", "1234ftypheic", "HEIC picture: it is damaged, or of a kind"],
      ["info", good, "it is a picture"],
    ];
    for (const [command, input, reason] of cases) {
      const { code, err } = await run(`${command} -`, input);
      assertEquals(code, 1, reason);
      assertStringIncludes(err, reason);
    }
  }),
);

Deno.test("every kind of PNG is decoded, on white where it is see-through", async () => {
  const cases = [
    [8, "grey", [90], [90, 90, 90]],
    [8, "greyAlpha", [90, 255], [90, 90, 90]],
    [8, "rgb", [200, 100, 50], [200, 100, 50]],
    [8, "rgba", [0, 0, 0, 0], [255, 255, 255]],
    [16, "rgb", [200, 200, 100, 100, 50, 50], [200, 100, 50]],
  ];
  for (const [bits, type, pixel, wanted] of cases) {
    const row = [...pixel, ...pixel, ...pixel];
    const { data } = await decode(png(3, 2, bits, type, [row, row]));
    const errors = wanted.map((level, i) => Math.abs(data.at(i - 4) - level));
    assertEquals(
      errors.filter((error) => error > 2),
      [],
      `${bits}-bit ${type}`,
    );
  }
});

Deno.test("a grey picture with a colour profile is decoded", async () => {
  const text = (it) => [...new TextEncoder().encode(it)];
  // A header, and one tag: a curve with a gamma of 2.2.
  const profile = new Uint8Array(160);
  profile.set([
    ...bigEndian(160, 4),
    0,
    0,
    0,
    0,
    2,
    0,
    0,
    0,
    ...text("mntrGRAYXYZ "),
  ]);
  profile.set(text("acsp"), 36);
  profile.set([0, 0, 0, 1, ...text("kTRC"), 0, 0, 0, 144, 0, 0, 0, 14], 128);
  profile.set([...text("curv"), ...bigEndian(1, 8), 2, 51], 144);
  const { data } = await decode(png(2, 1, 8, "grey", [[90, 200]], profile));
  assertEquals([...data], [90, 90, 90, 255, 200, 200, 200, 255]);
});

/** A red picture of 5 by 3 pixels, as ImageMagick saves it. */
const SAVED = {
  "GIF": "R0lGODlhBQADAPAAAP8AAAAAACH5BAAAAAAALAAAAAAFAAMAAAIDhI9ZADs=",
  "BMP":
    "Qk1mAAAAAAAAADYAAAAoAAAABQAAAAMAAAABABgAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAD/AAD/AAD/AAD/AAD/AAAA/wAA/wAA/wAA/wAA/wAAAP8AAP8AAP8AAP8AAP8A",
  "old BMP":
    "Qk1KAAAAAAAAABoAAAAMAAAABQADAAEAGAAAAP8AAP8AAP8AAP8AAP8AAAD/AAD/AAD/AAD/AAD/AAAA/wAA/wAA/wAA/wAA/wA=",
  "WebP":
    "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoFAAMAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA=",
  "lossless WebP": "UklGRhwAAABXRUJQVlA4TA8AAAAvBIAAAAcQ/Y/+ByKi/wEA",
  "see-through WebP":
    "UklGRmAAAABXRUJQVlA4WAoAAAAQAAAABAAAAgAAQUxQSAoAAAABB9DyiAhERP8DVlA4IDAAAADQAQCdASoFAAMAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA=",
};

Deno.test("a GIF, a BMP and each kind of WebP is measured and decoded", async () => {
  for (const [kind, base64] of Object.entries(SAVED)) {
    const bytes = Uint8Array.fromBase64(base64);
    assertEquals(pictureSizeOf(bytes), { width: 5, height: 3 }, kind);
    const { width, data: [red, green] } = await decode(bytes);
    assertEquals([width, red > 240, green < 140], [5, true, true], kind);
  }
});
