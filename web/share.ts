import { byId, type Draw, onChange, setText, show } from "./dom.ts";

/** This page's address without a board. */
export function pageAddress(): string {
  return location.href.split("#")[0];
}

/** Shows a finished game's ID, with a button that copies a link to it. */
export function sharePart(say: (text: string) => void): Draw {
  const field = byId<HTMLInputElement>("id");
  const copy = byId("copy");

  const copyLink = async (link: string): Promise<boolean> => {
    try {
      await navigator.clipboard.writeText(link);
      return true;
    } catch {
      // Plain HTTP has no clipboard API. At worst the link is left selected.
      field.value = link;
      field.select();
      return document.execCommand("copy");
    }
  };

  const drawId = onChange((id?: string) => {
    show(byId("share"), id);
    field.value = id ?? "";
    setText(copy, "Copy link");
    copy.onclick = async () => {
      const isCopied = await copyLink(`${pageAddress()}#${id}`);
      setText(copy, isCopied ? "Copied" : "Copy by hand");
      say(copy.textContent);
    };
  });
  return ({ gameId }) => drawId(gameId);
}
