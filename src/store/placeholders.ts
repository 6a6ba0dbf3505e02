import { getTableColumns, type Placeholder, sql, type Table } from "drizzle-orm";

/** A placeholder for each column but `id`, so that a prepared insert takes a whole row. */
export function placeholders<T extends Table>(table: T): Record<Exclude<keyof T["$inferSelect"], "id">, Placeholder> {
  const names = Object.keys(getTableColumns(table)).filter((name) => name !== "id");
  return Object.fromEntries(names.map((name) => [name, sql.placeholder(name)])) as ReturnType<typeof placeholders<T>>;
}
