const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/**
 * What a person reads in a message, modal or Home tab, a line for each part. Emoji stay as ":name:" and mentions as
 * "<@U1>". A button reads "[Text]", and a menu shows only its current choice or placeholder.
 */
export function visibleText(surface) {
  if (!surface) return "";
  const body = surface.blocks?.length ? surface.blocks.map(read) : [readMrkdwn(surface.text ?? "")];
  const files = surface.files?.map((file) => file.name) ?? [];
  return lines([surface.title?.text, ...body, ...files]).replaceAll("\u00a0", " ");
}

/** The place of the first block that shows `text`, for `press` and `choose`. */
export function blockShowing(surface, text) {
  const block = surface.blocks.find((block) => read(block).includes(text));
  if (!block) throw new Error(`No block shows "${text}" in:\n${visibleText(surface)}`);
  return { blockId: block.block_id };
}

const lines = (parts) => parts.filter(Boolean).join("\n");

function readMrkdwn(text) {
  return text
    .replace(/<(?:https?|mailto):[^|>]*\|([^>]*)>|<!date[^|>]*\|([^>]*)>|<(https?:[^>]*)>/g, "$1$2$3")
    .replaceAll("```", "")
    .replace(/(?<![\w*_~`])([*_~`])(?=\S)(.+?)(?<=\S)\1(?!\w)/g, "$2")
    .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity]);
}

function readChart({ series, segments }) {
  const points = (data) => data.map(({ label, value }) => `${label} ${value}`).join(", ");
  return segments ? points(segments) : lines(series.map(({ name, data }) => `${name}: ${points(data)}`));
}

function read(node) {
  switch (node?.type) {
    case undefined:
    case "divider":
      return "";
    case "text":
    case "plain_text":
      return node.text;
    case "mrkdwn":
      return readMrkdwn(node.text);
    case "emoji":
      return `:${node.name}:`;
    case "link":
      return node.text ?? node.url;
    case "user":
      return `<@${node.user_id}>`;
    case "channel":
      return `<#${node.channel_id}>`;
    case "broadcast":
      return `<!${node.range}>`;
    case "date":
      return node.fallback;
    case "button":
      return `[${node.text.text}]`;
    case "static_select":
      return `[${read(node.initial_option?.text ?? node.placeholder)}]`;
    case "overflow":
      return "[…]";
    case "header":
    case "section":
      return lines([node.text, ...(node.fields ?? []), node.accessory].map(read));
    case "context":
    case "actions":
      return node.elements.map(read).join(" ");
    case "rich_text":
      return lines(node.elements.map((element) => read(element).replace(/\n$/, "")));
    case "rich_text_list":
      return lines(node.elements.map((item, i) => `${node.style === "ordered" ? `${i + 1}.` : "•"} ${read(item)}`));
    case "rich_text_section":
    case "rich_text_quote":
    case "rich_text_preformatted":
      return node.elements.map(read).join("");
    case "data_visualization":
      return lines([node.title, readChart(node.chart)]);
    default:
      throw new Error(`visibleText cannot read "${node.type}"`);
  }
}
