import { Buffer } from "node:buffer";
import { PAGE_BYTES } from "./sqlite_file.ts";

// Reads the history's file without SQLite, which gives up at the first bad page
// on its way. The format is at https://www.sqlite.org/fileformat2.html.

/** The first two pages hold the schema and the map of pointers. */
const ROOTS = { table: 3, index: 4 };
const KINDS = { innerIndex: 2, innerTable: 5, indexLeaf: 10, tableLeaf: 13 };
const LINK_BYTES = 4;
const MOST_LOCAL = PAGE_BYTES - 35;
const LEAST_LOCAL = Math.floor((PAGE_BYTES - 12) * 32 / 255) - 23;
const KEY = /^(results|replays)\/[\w.-]+$/;

/** What is left in a damaged file. Any of the texts may be cut or spoilt. */
export type Remains = Readonly<{
  texts: ReadonlyMap<string, string>;
  /** Pages that may hold parts of texts whose start is lost, or of deleted ones. */
  scraps: readonly string[];
  /** The keys that the file is known to have had. */
  keys: ReadonlySet<string>;
  hasEveryKey: boolean;
}>;

/** A row of the table or the index. Its `size` bytes begin at `start`. */
type PageRow = Readonly<{
  key: string;
  start: number;
  size: number;
  textStart: number;
}>;

/** Bytes past the end of a page that is cut short count as zeros. */
function numberAt(page: Buffer, at: number, length: number): number {
  return at + length > page.length ? 0 : page.readUIntBE(at, length);
}

function isInner([kind]: Buffer): boolean {
  return kind === KINDS.innerIndex || kind === KINDS.innerTable;
}

/** Returns where a page's cells begin, or nothing if its header is no tree's. */
function cellsOf(page: Buffer): number[] | undefined {
  if (!Object.values(KINDS).includes(page[0])) return;
  const first = isInner(page) ? 12 : 8;
  return Array.from(
    { length: numberAt(page, 3, 2) },
    (_, cell) => numberAt(page, first + 2 * cell, 2),
  );
}

/** Returns the row that a cell holds, if its sizes agree and its key is ours. */
function rowAt(
  page: Buffer,
  at: number,
  isTable: boolean,
): PageRow | undefined {
  const varint = (): number => {
    let value = 0;
    for (const end = at + 9; at < end;) {
      value = value * 128 + (page[at] & 127);
      if (!(page[at++] & 128)) break;
    }
    return value;
  };
  const textSize = (): number => (varint() - 13) / 2;
  const size = varint();
  // The row's number comes first in the table, and last in the index.
  if (isTable) varint();
  const start = at;
  const keyStart = start + varint();
  const [keySize, restSize] = [textSize(), textSize()];
  const textStart = keyStart + keySize;
  if (at !== keyStart || isTable && textStart + restSize !== start + size) {
    return;
  }
  const key = page.toString("latin1", keyStart, textStart);
  if (KEY.test(key)) return { key, start, size, textStart };
}

class Pages {
  readonly keys = new Set<string>();
  #bytes: Buffer;
  /** The pages that have been read as part of a tree, or of a long text. */
  #walked = new Set<number>();
  #followed = new Set<number>();

  constructor(bytes: Uint8Array) {
    this.#bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Notes the keys of a tree, and says whether it reached them all. */
  walk(number: number): boolean {
    const page = this.#page(number);
    const cells = cellsOf(page);
    if (!cells || this.#walked.has(number)) return false;
    this.#walked.add(number);
    const links = isInner(page) ? [...cells, 8] : [];
    const reached = links.map((at) =>
      this.walk(numberAt(page, at, LINK_BYTES))
    );
    for (const at of page[0] === KINDS.innerTable ? [] : cells) {
      const start = isInner(page) ? at + LINK_BYTES : at;
      const row = rowAt(page, start, page[0] === KINDS.tableLeaf);
      if (row) this.keys.add(row.key);
      else reached.push(false);
    }
    return reached.every(Boolean);
  }

  /** Yields the rows that the table's leaves list, whether or not a tree leads there. */
  *listedRows(): Generator<[key: string, text: string]> {
    for (const [, page] of this.#unfollowed()) {
      if (page[0] !== KINDS.tableLeaf) continue;
      yield* this.#rowsAt(page, cellsOf(page)!);
    }
  }

  /** Yields what looks like a row in the pages that have lost their header. */
  *unlistedRows(): Generator<[key: string, text: string]> {
    for (const [, page] of this.#unfollowed()) {
      const hasKey = page.includes("results/") || page.includes("replays/");
      if (hasKey && !cellsOf(page)) yield* this.#rowsAt(page, page.keys());
    }
  }

  /** Yields the parts of long texts to which no row has led. */
  *scraps(): Generator<string> {
    for (const [number, page] of this.#unfollowed()) {
      const cells = cellsOf(page);
      if (!cells) yield Buffer.concat(this.#follow(number)).toString();
      else if (
        page[0] === KINDS.tableLeaf &&
        cells.some((at) => !rowAt(page, at, true))
      ) yield page.toString();
    }
  }

  #page(number: number): Buffer {
    return this.#bytes.subarray((number - 1) * PAGE_BYTES, number * PAGE_BYTES);
  }

  *#unfollowed(): Generator<[number: number, page: Buffer]> {
    for (let number = ROOTS.table; this.#page(number).length > 0; number++) {
      if (!this.#followed.has(number)) yield [number, this.#page(number)];
    }
  }

  *#rowsAt(page: Buffer, cells: Iterable<number>): Generator<[string, string]> {
    for (const at of cells) {
      const row = rowAt(page, at, true);
      if (row) yield [row.key, this.#textOf(page, row)];
    }
  }

  #textOf(page: Buffer, { start, size, textStart }: PageRow): string {
    if (size <= MOST_LOCAL) {
      return page.toString("utf8", textStart, start + size);
    }
    const rest = LEAST_LOCAL + (size - LEAST_LOCAL) % (PAGE_BYTES - LINK_BYTES);
    const end = start + (rest <= MOST_LOCAL ? rest : LEAST_LOCAL);
    return Buffer.concat([
      page.subarray(textStart, end),
      ...this.#follow(numberAt(page, end, LINK_BYTES)),
    ]).toString("utf8", 0, start + size - textStart);
  }

  /** Returns the contents of a chain of overflow pages. */
  #follow(number: number): Buffer[] {
    const chain = new Map<number, Buffer>();
    while (number > 0 && !chain.has(number)) {
      const page = this.#page(number);
      if (cellsOf(page)) break;
      chain.set(number, page.subarray(LINK_BYTES));
      this.#followed.add(number);
      number = numberAt(page, 0, LINK_BYTES);
    }
    return [...chain.values()];
  }
}

export function remainsOf(bytes: Uint8Array): Remains {
  const pages = new Pages(bytes);
  // The table and its index each have every key, so one whole tree is enough.
  const hasEveryKey = Object.values(ROOTS).map((root) => pages.walk(root))
    .includes(true);
  const { keys } = pages;
  const texts = new Map(pages.listedRows());
  for (const [key, text] of pages.unlistedRows()) {
    // A page's free space may still hold a row that was deleted or replaced.
    const isStale = texts.has(key) || hasEveryKey && !keys.has(key);
    if (!isStale) texts.set(key, text);
  }
  for (const key of texts.keys()) keys.add(key);
  return { texts, scraps: [...pages.scraps()], keys, hasEveryKey };
}
