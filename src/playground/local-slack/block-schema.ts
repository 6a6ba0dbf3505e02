import { z } from "zod";

// The limits are those of https://docs.slack.dev/reference/block-kit. Only the blocks that jobsift uses are known.

const upTo = (length: number): z.ZodString => z.string().min(1).max(length);
const listOf = (item: z.ZodType, most: number): z.ZodType => z.array(item).min(1).max(most);

const plainText = (length: number): z.ZodType =>
  z.strictObject({ type: z.literal("plain_text"), text: upTo(length), emoji: z.boolean().optional() });
const anyText = (length: number): z.ZodType =>
  z.union([
    plainText(length),
    z.strictObject({ type: z.literal("mrkdwn"), text: upTo(length), verbatim: z.boolean().optional() }),
  ]);

const option = z.object({ text: plainText(75), value: upTo(75), description: plainText(75).optional() });
const confirm = z.object({ title: plainText(100), text: anyText(300), confirm: plainText(30), deny: plainText(30) });
const action = { action_id: upTo(255).optional(), confirm: confirm.optional() };

const control = z.discriminatedUnion("type", [
  z.object({
    ...action,
    type: z.literal("button"),
    text: plainText(75),
    value: upTo(2000).optional(),
    style: z.enum(["primary", "danger"]).optional(),
  }),
  z.object({ ...action, type: z.literal("overflow"), options: listOf(option, 5) }),
  z
    .object({
      ...action,
      type: z.literal("static_select"),
      placeholder: plainText(150).optional(),
      options: z.array(option).min(1).max(100),
      initial_option: option.optional(),
    })
    .refine(
      ({ options, initial_option: initial }) =>
        !initial || options.some((option) => JSON.stringify(option) === JSON.stringify(initial)),
      "initial_option must be one of the options",
    ),
]);

const inlines = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string().min(1) }),
    z.object({ type: z.literal("emoji"), name: z.string().regex(/^[\w+-]+$/) }),
    z.object({ type: z.enum(["link", "user", "channel", "broadcast", "date"]) }),
  ]),
);
const richText = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["rich_text_section", "rich_text_quote", "rich_text_preformatted"]), elements: inlines }),
  z.object({
    type: z.literal("rich_text_list"),
    style: z.enum(["bullet", "ordered"]),
    elements: z.array(z.object({ type: z.literal("rich_text_section"), elements: inlines })).min(1),
  }),
]);

const point = z.object({ label: upTo(20), value: z.number() });
const chart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("pie"), segments: listOf(point, 12) }),
  z.object({
    type: z.enum(["bar", "line", "area"]),
    series: listOf(z.object({ name: upTo(20), data: listOf(point, 20) }), 12),
    axis_config: z.object({ categories: listOf(upTo(20), 20) }),
  }),
]);

const id = { block_id: upTo(255).optional() };
const block = z.discriminatedUnion("type", [
  z.object({ ...id, type: z.literal("divider") }),
  z.object({ ...id, type: z.literal("header"), text: plainText(150) }),
  z.object({ ...id, type: z.literal("context"), elements: listOf(anyText(3000), 10) }),
  z.object({ ...id, type: z.literal("actions"), elements: listOf(control, 25) }),
  z.object({ ...id, type: z.literal("rich_text"), elements: z.array(richText).min(1) }),
  z.object({ ...id, type: z.literal("data_visualization"), title: upTo(50), chart }),
  z
    .object({
      ...id,
      type: z.literal("section"),
      text: anyText(3000).optional(),
      fields: listOf(anyText(2000), 10).optional(),
      accessory: control.optional(),
    })
    .refine(({ text, fields }) => text ?? fields, "a section needs text or fields"),
]);

export const messageBlocksSchema = z
  .array(block)
  .max(50)
  .refine((blocks) => blocks.filter(({ type }) => type === "data_visualization").length <= 2, "at most two charts");

const view = {
  blocks: z.array(block).max(100),
  callback_id: z.string().max(255).optional(),
  private_metadata: z.string().max(3000).optional(),
};

export const viewSchemas = {
  home: z.object({ ...view, type: z.literal("home") }),
  modal: z.object({ ...view, type: z.literal("modal"), title: plainText(24), close: plainText(24).optional() }),
};
