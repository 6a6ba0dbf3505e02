import type { ActionsBlock, KnownBlock, RichTextSection } from "@slack/types";
import { LABELS } from "../../model/labels.ts";
import { timeInWords } from "../../posting/years.ts";
import type { SiftedPosting } from "../../service/classify.ts";
import type { Posting } from "../../store/postings.ts";
import { counted } from "../../wording.ts";
import {
  ACTIONS,
  actions,
  button,
  clip,
  DIVIDER,
  escapeText,
  footnote,
  header,
  type Message,
  option,
  plain,
  plainFootnote,
  plainSection,
  section,
} from "./blocks.ts";
import { deleteButton } from "./delete-button.ts";
import { digestPages } from "./digest-pages.ts";
import { badge, sideBySide } from "./emoji.ts";
import type { RelabelState } from "./relabel.ts";

export interface DigestPlace {
  posting: Posting;
  replyId: number;
  page: number;
  /** The most characters of JSON that the message may take. */
  budget: number;
}

export interface PageTurn {
  replyId: number;
  page: number;
}

export interface DownloadChoice {
  replyId: number;
  format: "csv" | "xlsx" | "json";
}

const PAGER_SIZE = 500;

export function digest(sifted: SiftedPosting, place: DigestPlace): Message {
  const title = header(clip(place.posting.title, 100));
  const summary = [title, ...checklist(sifted), section(classCounts(sifted)), DIVIDER];
  const ending = [...setAside(sifted, place), controls(place)];
  const roomBeside = (blocks: KnownBlock[]): number => place.budget - PAGER_SIZE - JSON.stringify(blocks).length;
  const pages = digestPages(sifted, {
    first: roomBeside([...summary, ...ending]),
    rest: roomBeside([title, ...ending]),
  });
  const page = Math.min(place.page, pages.length - 1);
  return {
    text: `${escapeText(clip(place.posting.title, 100))}: ${classCounts(sifted)}`,
    blocks: [
      ...(page === 0 ? summary : [title]),
      ...pages[page],
      ...pager(place.replyId, page, pages.length),
      ...ending,
    ],
  };
}

export function classCounts({ sentences }: Pick<SiftedPosting, "sentences">): string {
  const counts = LABELS.map(
    (label) => [label, sentences.filter((sentence) => sentence.label === label).length] as const,
  );
  const found = counts.filter(([, count]) => count > 0).map(([label, count]) => `${badge(label)} *${count}*`);
  return sideBySide(found) || "I found no duties or qualifications here. I read job postings, in English.";
}

function checklist({
  sentences,
  checklist: { years, degree, licences, mustHave, niceToHave },
  notes,
}: SiftedPosting): KnownBlock[] {
  const item = (claim: string, source: string): RichTextSection => ({
    type: "rich_text_section",
    elements: [
      { type: "text", text: claim, style: { bold: true } },
      { type: "text", text: `  ${source}` },
    ],
  });
  const quoted = (at: number): string => `“${clip(sentences[at].text, 120)}”`;
  const demands = Object.entries({ "must-have": mustHave, "nice-to-have": niceToHave })
    .flatMap(([name, { length }]) => (length > 0 ? [counted(length, name)] : []))
    .join(", ");
  const credentials = counted(licences.length, "licence or check", "licences or checks");
  const elements = [
    ...(years ? [item(`At least ${timeInWords(years.least)} of experience`, quoted(years.sentence))] : []),
    ...(degree ? [item(`Education: ${degree.level}`, quoted(degree.sentence))] : []),
    ...(licences.length > 0 ? [item(credentials, licences.slice(0, 2).map(quoted).join(" "))] : []),
    ...(demands ? [item(demands, "marked below")] : []),
  ];
  const blocks: KnownBlock[] = [];
  if (elements.length > 0) {
    blocks.push({ type: "rich_text", elements: [{ type: "rich_text_list", style: "bullet", elements }] });
  }
  if (notes.length > 0) blocks.push(plainFootnote(`For the author: ${notes.join(" ")}`));
  return blocks;
}

function setAside({ sentences }: SiftedPosting, { posting }: DigestPlace): KnownBlock[] {
  const aside = sentences.filter(({ label }) => label === null);
  if (aside.length === 0) return [];
  const glimpse = aside.find(({ layout, text }) => !layout.heading && text !== posting.title);
  const including = glimpse ? `, such as “${clip(glimpse.text, 60)}”` : "";
  const state: RelabelState = { postingId: posting.id, page: 0, onlyAside: true };
  const show = button("Show", ACTIONS.openRelabel, state);
  return [plainSection(`${counted(aside.length, "line")} set aside${including}`, show)];
}

function pager(replyId: number, page: number, pages: number): KnownBlock[] {
  if (pages === 1) return [];
  const turn = (title: string, to: number): ActionsBlock["elements"] =>
    to >= 0 && to < pages ? [button(title, ACTIONS.turnPage, { replyId, page: to } satisfies PageTurn)] : [];
  return [footnote(`Page ${page + 1} of ${pages}`), actions(...turn("Previous", page - 1), ...turn("Next", page + 1))];
}

function controls({ posting, replyId }: DigestPlace): ActionsBlock {
  const format = (title: string, choice: DownloadChoice["format"]): ReturnType<typeof option> =>
    option(title, { replyId, format: choice } satisfies DownloadChoice);
  return actions(
    button("Relabel", ACTIONS.openRelabel, { postingId: posting.id, page: 0, onlyAside: false } satisfies RelabelState),
    button("More cards", ACTIONS.moreCards, replyId),
    {
      type: "static_select",
      action_id: ACTIONS.download,
      placeholder: plain("Download"),
      options: [format("Excel", "xlsx"), format("CSV", "csv"), format("JSON", "json")],
    },
    deleteButton(replyId),
  );
}
