import type { Controller } from "../lib/controller/controller.ts";
import { show } from "../lib/controller/screens.ts";
import { DAILY, DAILY_LINK } from "../lib/features/daily/entry.ts";
import type { Source } from "../lib/formats/contents.ts";
import { decodeLinkId } from "../lib/formats/link_id.ts";
import { byId } from "./dom.ts";
import { isField } from "./input/keyboard.ts";

const BARE_ID = /^m1[\w-]{9,}(~\w+)?$/;

/** The readers of every format. */
export const READERS = {
  name: "readers",
  load: () => import("./read_sources.ts"),
};

/** Opens a link, a game ID or a board. The controller shows any refusal. */
export function openText(controller: Controller, text: string): void {
  // Unlike `decodeURIComponent`, it takes any text.
  const fragment = unescape(text).split("#").pop()!.trim();
  const [isDaily, day] = DAILY_LINK.exec(fragment) ?? [];
  if (isDaily) {
    return controller.send(day ? show(DAILY, "daily", day) : "daily");
  }
  const load = (source: Source): void =>
    controller.send({ type: "load", source });
  // A shared board is many a player's first visit, so it waits for no other format.
  if (BARE_ID.test(text)) {
    controller.inTurn(() => load({ format: "id", ...decodeLinkId(text) }));
  } else {controller.code.use(READERS, ({ readSource }) =>
      load(readSource(text)));}
}

/** Hands on whatever is dropped, pasted or picked. */
export function listenForSources(
  onText: (text: string) => void,
  onFiles: (files: File[], folders: FileSystemEntry[]) => void,
): void {
  const picker = byId<HTMLInputElement>("picker");

  // The data can be read only during its event.
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || data.files.length === 0 && isField(event.target)) return;
    event.preventDefault();
    const folders = [...data.items].flatMap((item) =>
      item.webkitGetAsEntry() ?? []
    )
      .filter(({ isDirectory }) => isDirectory);
    if (data.files.length + folders.length > 0) {
      onFiles([...data.files], folders);
    } else onText(data.getData("text"));
  };

  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => receive(event, event.dataTransfer);
  document.addEventListener(
    "paste",
    (event) => receive(event, event.clipboardData),
  );
  picker.onchange = () => {
    for (const file of picker.files ?? []) onFiles([file], []);
    // Otherwise the same file could not be picked twice running.
    picker.value = "";
  };
}
