import type { KnownBlock, ModalView, StaticSelect } from "@slack/types";
import { NONE, VOTE_LABELS, type VoteLabel } from "../../model/labels.ts";
import type { PostingSentence } from "../../service/postings.ts";
import { ACTIONS, actions, button, clip, DIVIDER, footnote, modal, option, plainSection } from "./blocks.ts";
import { tally } from "./card.ts";
import { badge } from "./emoji.ts";

export interface RelabelState {
  postingId: number;
  page: number;
  onlyAside: boolean;
}

export interface LabelChoice {
  sentenceId: number;
  label: VoteLabel;
}

const PAGE_SIZE = 25;

export function relabelModal(sentences: PostingSentence[], state: RelabelState): ModalView {
  // A line that was set aside stays in the list after it has been given a class.
  const listed = sentences.filter(({ label, firstLabel }) => !state.onlyAside || !label || firstLabel === NONE);
  const start = state.page * PAGE_SIZE;
  const shown = listed.slice(start, start + PAGE_SIZE);
  const turns = [
    ...(start > 0 ? [button("Previous", ACTIONS.turnRelabelPage, state.page - 1)] : []),
    ...(start + PAGE_SIZE < listed.length ? [button("Next", ACTIONS.turnRelabelPage, state.page + 1)] : []),
  ];
  const blocks =
    shown.length === 0
      ? [plainSection("This posting has been changed or deleted.")]
      : [
          footnote(
            `Lines ${start + 1} to ${start + shown.length} of ${listed.length}. A choice is saved and learnt at once.`,
          ),
          DIVIDER,
          ...shown.map(row),
          ...(turns.length > 0 ? [actions(...turns)] : []),
        ];
  return modal(state.onlyAside ? "Set aside" : "Relabel", blocks, state);
}

function row({ id, text, label, verdict }: PostingSentence): KnownBlock {
  const choice = (chosen: VoteLabel): ReturnType<typeof option> =>
    option(badge(chosen), { sentenceId: id, label: chosen } satisfies LabelChoice);
  const menu: StaticSelect = {
    type: "static_select",
    action_id: ACTIONS.relabel,
    initial_option: choice(label ?? NONE),
    options: VOTE_LABELS.map(choice),
  };
  const votes = verdict && (verdict.label ? `✓ ${tally(verdict)}` : "disputed");
  // Slack keeps what a menu shows for as long as its block id stays the same.
  const block_id = `sentence:${id}:${label}:${verdict?.voters}`;
  return { ...plainSection(clip(text, 2900) + (votes ? `  (${votes})` : ""), menu), block_id };
}
