export const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Breaks each line at the last space that fits, as a page does. */
export const wrap = (text, width) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
