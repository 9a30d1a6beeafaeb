import { messageOf } from "../lib/base/wording.ts";
import { show } from "../lib/controller/screens.ts";
import { DAILY, DAILY_LINK } from "../lib/features/daily/entry.ts";
import { gamesInSet } from "../lib/formats/evfs.ts";
import { pictureKindOf } from "../lib/formats/picture.ts";
import { MAX_INPUT_BYTES, readSource } from "../lib/formats/source.ts";
import { isBackup } from "../lib/storage/input_file.ts";
import { byId, type Send } from "./dom.ts";
import { isField } from "./input/keyboard.ts";
import { droppedFiles, holdsManyFiles, inputFileOf } from "./input_files.ts";
import { pictureCommand } from "./picture.ts";

/** Shows why something was refused. */
export type Refuse = (message: string) => void;

export function openText(text: string, send: Send, refuse: Refuse): void {
  const fragment = text.slice(text.lastIndexOf("#") + 1).trim();
  const [isDaily, day] = DAILY_LINK.exec(fragment) ?? [];
  if (isDaily) return send(day ? show(DAILY, "daily", day) : "daily");
  try {
    send({ type: "load", source: readSource(text) });
  } catch (error) {
    refuse(messageOf(error));
  }
}

export function listenForSources(send: Send, refuse: Refuse): void {
  const picker = byId<HTMLInputElement>("picker");

  const importAll = (files: File[]): void =>
    send({ type: "import", files: files.map(inputFileOf) });

  const openFile = async (file: File): Promise<void> => {
    try {
      // One byte past the limit is enough to get it refused.
      const bytes = await inputFileOf(file).read(0, MAX_INPUT_BYTES + 1);
      if (isBackup(bytes) || gamesInSet(bytes).length > 1) importAll([file]);
      else if (pictureKindOf(bytes)) send(await pictureCommand(bytes));
      else send({ type: "load", source: readSource(bytes, file.name) });
    } catch (error) {
      refuse(`${file.name}: ${messageOf(error)}`);
    }
  };

  const receive = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    if (!data || !file && isField(event.target)) return;
    event.preventDefault();
    if (holdsManyFiles(data)) {
      droppedFiles(data).then(importAll, (error) => refuse(messageOf(error)));
    } else if (file) openFile(file);
    else openText(data.getData("text"), send, refuse);
  };

  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => receive(event, event.dataTransfer);
  document.addEventListener(
    "paste",
    (event) => receive(event, event.clipboardData),
  );
  picker.onchange = () => {
    for (const file of picker.files ?? []) openFile(file);
    // Otherwise the same file could not be picked twice running.
    picker.value = "";
  };
}
