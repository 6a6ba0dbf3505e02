import type { HomeView, KnownBlock } from "@slack/types";
import type { Leaning } from "../../model/classifier.ts";
import type { VoteLabel } from "../../model/labels.ts";
import type { PostingSentence } from "../../service/postings.ts";
import type { Stats } from "../../service/stats.ts";
import type { Posting } from "../../store/postings.ts";
import type { Vote } from "../../store/votes.ts";
import { ACTIONS, button, clip, DIVIDER, footnote, header, plainSection, section } from "./blocks.ts";
import { classCounts } from "./digest.ts";
import { badge, LEGEND, nameOf } from "./emoji.ts";
import { INTRODUCTION } from "./guide.ts";
import type { RelabelState } from "./relabel.ts";
import { accuracySummary, taughtSection } from "./stats.ts";

export interface HomeContent {
  stats: Stats;
  leanings: Leaning<VoteLabel>[];
  postings: { posting: Posting; sentences: PostingSentence[] }[];
  votes: Vote[];
}

export function home({ stats, leanings, postings, votes }: HomeContent): HomeView {
  const review = button("Review sentences", ACTIONS.startReview, true, { style: "primary" });
  return {
    type: "home",
    blocks: [
      section(INTRODUCTION),
      footnote(LEGEND),
      ...part("How I'm doing", accuracySummary(stats)),
      ...part("What your team has taught me", [
        taughtSection(leanings),
        section("Teach me fastest by labelling the sentences I am least sure of.", review),
      ]),
      ...part("Your recent postings", postings.flatMap(postingRows), "None yet."),
      ...part("Your latest votes", votes.flatMap(voteRows), "None yet."),
    ],
  };
}

function part(title: string, blocks: KnownBlock[], whenEmpty = ""): KnownBlock[] {
  return [DIVIDER, header(title), ...(blocks.length > 0 ? blocks : [footnote(whenEmpty)])];
}

function postingRows({ posting, sentences }: HomeContent["postings"][number]): KnownBlock[] {
  const state: RelabelState = { postingId: posting.id, page: 0, onlyAside: false };
  return [
    plainSection(clip(posting.title, 150), button("Open", ACTIONS.openRelabel, state)),
    footnote(classCounts({ sentences })),
  ];
}

function voteRows({ text, label, predicted, at }: Vote): KnownBlock[] {
  const before = label === predicted ? "as I had said" : `I had said ${nameOf(predicted)}`;
  return [plainSection(clip(text, 300), button("Undo", ACTIONS.undoVote, at)), footnote(`${badge(label)} · ${before}`)];
}
