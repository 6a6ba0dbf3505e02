import type { KnownBlock } from "@slack/types";
import type { z } from "zod";
import { messageBlocksSchema, viewSchemas } from "./block-schema.ts";
import { controlsOf } from "./controls.ts";
import { newId } from "./ids.ts";
import type { Args } from "./method.ts";
import { refuse } from "./refusal.ts";
import type { Content, View } from "./shapes.ts";

/** Slack does not publish this limit. The lowest refusal that anyone has reported was at 11,341 characters. */
const MAX_TEXT_IN_BLOCKS = 11_000;
const MAX_MESSAGE_TEXT = 40_000;
const MAX_VIEW_BYTES = 250_000;

/** An app's message as Slack would keep it, or Slack's refusal. */
export function checkMessage({ text = "", blocks }: Partial<Content>): Content {
  if (!text && !blocks?.length) refuse("no_text");
  if (blocks) {
    check(messageBlocksSchema, blocks, "invalid_blocks");
    assignIds(blocks, "invalid_blocks");
    if (textLength(blocks) > MAX_TEXT_IN_BLOCKS) refuse("msg_blocks_too_long");
  }
  return { text: text.slice(0, MAX_MESSAGE_TEXT), blocks };
}

/** The message in a Web API call's form fields, checked. */
export function contentOf({ text, blocks }: Args): Content {
  return checkMessage({ text, blocks: blocks ? JSON.parse(blocks) : undefined });
}

export function checkView(type: View["type"], json = "null"): View {
  if (Buffer.byteLength(json) > MAX_VIEW_BYTES) refuse("view_too_large");
  const view: View = JSON.parse(json);
  check(viewSchemas[type], view, "invalid_arguments");
  assignIds(view.blocks, "invalid_arguments");
  return { private_metadata: "", callback_id: "", ...view, id: newId("V"), hash: newId("") };
}

function check(schema: z.ZodType, value: unknown, code: string): void {
  const issues = schema.safeParse(value).error?.issues;
  if (issues) refuse(code, ...issues.map(({ path, message }) => `[ERROR] ${message} [/${path.join("/")}]`));
}

/** Slack makes up the ids that an app leaves out, and refuses repeats among the rest. */
function assignIds(blocks: KnownBlock[], code: string): void {
  const refuseRepeats = (ids: unknown[]): void => {
    const repeated = ids.find((id, index) => ids.indexOf(id) < index);
    if (repeated) refuse(code, `[ERROR] "${repeated}" already exists`);
  };
  for (const block of blocks) {
    block.block_id ??= newId("b");
    for (const control of controlsOf(block)) control.action_id ??= newId("a");
    refuseRepeats(controlsOf(block).map((control) => control.action_id));
  }
  refuseRepeats(blocks.map((block) => block.block_id));
}

function textLength(node: unknown): number {
  if (typeof node !== "object" || node === null) return 0;
  if ("text" in node && typeof node.text === "string") return node.text.length;
  return Object.values(node).reduce((sum: number, child) => sum + textLength(child), 0);
}
