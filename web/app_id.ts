/** Names what is ours on an origin that other apps share: the page, a cache and a database. */
export const APP_ID = "@minesweeper/deno";

/** Where the site has its scripts, beside the page. */
export const PARTS_FOLDER = "parts";
