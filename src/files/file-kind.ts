const TABLE_EXTENSIONS = ["csv", "tsv", "xlsx", "zip"];

/** Spreadsheets that cannot be read still count as tables, so that the refusal names the right formats. */
const OTHER_SPREADSHEETS = ["xls", "xlsb", "xlsm", "ods", "numbers"];

/** In lower case, without the dot. A title such as "Sr. Engineer" has none. */
export function extensionOf(name: string): string {
  return /\.([a-z][a-z0-9]{0,7})$/i.exec(name)?.[1]?.toLowerCase() ?? "";
}

export function isTable(name: string): boolean {
  return [...TABLE_EXTENSIONS, ...OTHER_SPREADSHEETS].includes(extensionOf(name));
}
