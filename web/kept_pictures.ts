import type { PictureShelf } from "../lib/controller/parts/pictures.ts";
import { INDEXED_ARCHIVE } from "./database.ts";

const FOLDER = "pictures";

function asDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** One picture could fill localStorage, so they go in the database, which holds text. */
export const KEPT_PICTURES: PictureShelf = {
  add: async (id, file) =>
    INDEXED_ARCHIVE.write([[`${FOLDER}/${id}`, await asDataUrl(file)]]),
  async find(id) {
    const [url] = await INDEXED_ARCHIVE.read([`${FOLDER}/${id}`]);
    if (!url) return undefined;
    const { shotOf } = await import("./read_sources.ts");
    const binary = atob(url.slice(url.indexOf(",") + 1));
    return shotOf(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  },
  keepOnly: (ids) =>
    INDEXED_ARCHIVE.update(
      FOLDER,
      (entries) =>
        entries.filter(([key]) => !ids.includes(key.slice(FOLDER.length + 1)))
          .map(([key]) => [key]),
    ),
};
