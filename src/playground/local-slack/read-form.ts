import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import type { Upload } from "./shapes.ts";

export async function readForm(request: IncomingMessage): Promise<{ fields: FormData; files: Upload[] }> {
  const headers = { "content-type": request.headers["content-type"] ?? "" };
  const fields = await new Response(new Uint8Array(await buffer(request)), { headers }).formData();
  const files: Upload[] = [];
  for (const value of fields.values()) {
    if (value instanceof File) files.push({ name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) });
  }
  return { fields, files };
}
