import { gunzipSync, gzipSync } from "node:zlib";
import type { BaseModel } from "./base-model.ts";

/** A model as it ships: gzipped JSON, which anyone can inspect. `about` is any JSON to keep beside it. */
export function packModel<C extends string, About>(base: BaseModel<C>, about: About): Uint8Array {
  const file = { about, ...base, counts: [...base.counts], offsets: [...base.offsets] };
  return gzipSync(JSON.stringify(file), { level: 9 });
}

export function unpackModel<C extends string, About>(bytes: Uint8Array): { base: BaseModel<C>; about: About } {
  const { about, settings, features, counts, offsets } = JSON.parse(gunzipSync(bytes).toString());
  return { base: { settings, features, counts: new Int32Array(counts), offsets: new Int32Array(offsets) }, about };
}
