/// <reference lib="dom" />
import { unpack } from "./unpack.ts";

// The parser is waiting here, and goes on with what is written.
document.write(unpack(document.currentScript!.dataset.page!));
