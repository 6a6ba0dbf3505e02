import type {
  ActionsBlock,
  Button,
  ContextBlock,
  HeaderBlock,
  KnownBlock,
  ModalView,
  PlainTextElement,
  PlainTextOption,
  RichTextBlock,
  SectionBlock,
} from "@slack/types";

// mrkdwn cannot escape * _ ~ or `, so people's words only ever go into plain or rich text.

export interface Message {
  /** What notifications and screen readers get. */
  text: string;
  blocks: KnownBlock[];
}

export const ACTIONS = {
  turnPage: "turn_page",
  moreCards: "more_cards",
  download: "download",
  deletePosting: "delete_posting",
  openRelabel: "open_relabel",
  turnRelabelPage: "turn_relabel_page",
  relabel: "relabel",
  startReview: "start_review",
  answerReview: "answer_review",
  undoVote: "undo_vote",
  shareStats: "share_stats",
} as const;
export type ActionName = (typeof ACTIONS)[keyof typeof ACTIONS];

export const DIVIDER = { type: "divider" } as const;

export function plain(text: string, emoji = false): PlainTextElement {
  return { type: "plain_text", text, emoji };
}

export function header(text: string): HeaderBlock {
  return { type: "header", text: plain(text) };
}

export function section(mrkdwn: string, accessory?: SectionBlock["accessory"]): SectionBlock {
  return { type: "section", text: { type: "mrkdwn", text: mrkdwn, verbatim: true }, accessory };
}

export function plainSection(text: string, accessory?: SectionBlock["accessory"]): SectionBlock {
  return { type: "section", text: plain(text), accessory };
}

export function footnote(mrkdwn: string): ContextBlock {
  return { type: "context", elements: [{ type: "mrkdwn", text: mrkdwn, verbatim: true }] };
}

export function plainFootnote(text: string): ContextBlock {
  return { type: "context", elements: [plain(text)] };
}

export function quote(text: string): RichTextBlock {
  return { type: "rich_text", elements: [{ type: "rich_text_quote", elements: [{ type: "text", text }] }] };
}

export function monospace(text: string): RichTextBlock {
  return { type: "rich_text", elements: [{ type: "rich_text_preformatted", elements: [{ type: "text", text }] }] };
}

export function actions(...elements: ActionsBlock["elements"]): ActionsBlock {
  return { type: "actions", elements };
}

/** `value` comes back as it was given. The title joins the id, since Slack wants the ids in a block to differ. */
export function button(title: string, action: ActionName, value: unknown, extra?: Partial<Button>): Button {
  const action_id = `${action}:${title}`;
  return { type: "button", text: plain(title, true), action_id, value: JSON.stringify(value), ...extra };
}

export function option(title: string, value: unknown): PlainTextOption {
  return { text: plain(title, true), value: JSON.stringify(value) };
}

export function modal(title: string, blocks: KnownBlock[], state: unknown): ModalView {
  return { type: "modal", title: plain(title), close: plain("Done"), private_metadata: JSON.stringify(state), blocks };
}

/** A message of plain words, which may include people's own. */
export function notice(text: string): Message {
  const shown = clip(text, 2500);
  return { text: escapeText(clip(shown, 600)), blocks: [plainSection(shown)] };
}

export function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Shortens text visibly: at a space if one is near, and never inside a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\s\S{0,15}$|[\ud800-\udbff]$/, "")}…`;
}
