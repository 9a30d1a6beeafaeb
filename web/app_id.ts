/** Names what is ours on an origin that other apps share: the page, a cache and a database. */
export const APP_ID = "@minesweeper/deno";
