import { NONE, VOTE_LABELS, type VoteLabel } from "../model/labels.ts";
import type { Section } from "./sections.ts";
import type { Layout } from "./split-posting.ts";

/** A posting runs in stretches of one kind: what the job does, what it asks of the person, and everything else. */
export const KINDS = [0, 1, 2] as const;
export const [DUTY, QUALIFICATION, ASIDE] = KINDS;
export type Kind = (typeof KINDS)[number];

/** A weight for each kind, in that order. */
export type Odds = readonly number[];

const EVEN: Odds = [1, 1, 1];

/** How much a heading favours each kind in the sentences under it. */
const SECTION_ODDS: Record<Section, Odds> = {
  duties: [10, 1, 0.7],
  qualifications: [1, 12, 1],
  education: [1, 12, 1],
  experience: [1, 12, 1],
  skills: [1, 12, 1],
  conditions: [1, 5, 2],
  summary: [1.3, 1, 1],
  details: [1, 1, 12],
  background: [1, 1, 9],
  unknown: EVEN,
};

/** Blurb and legal text are seldom bulleted, but benefits are. */
const LISTED_ODDS: Odds = [1.5, 1.5, 1];
const LISTED_BACKGROUND_ODDS: Odds = [1, 1, 3];

/** The chance that a sentence simply carries on with the kind before it. */
const CARRY_ON = { inLine: 0.8, nextLine: 0.6, pastUnknownHeading: 0.4 };

/** Context is never surer than this, so that a clear sentence can outweigh it. */
const LONGEST_ODDS = 60;

export function kindOf(label: VoteLabel): Kind {
  if (label === NONE) return ASIDE;
  return label === "Responsibility" ? DUTY : QUALIFICATION;
}

/**
 * The probability of each kind for each sentence, given its own words (`opinions`, over VOTE_LABELS), its section and
 * its neighbours. The posting is read as a hidden Markov chain, by the forward-backward algorithm.
 */
export function kindsInContext(layouts: Layout[], opinions: (readonly number[])[]): Odds[] {
  const fromWords = opinions.map(oddsFromWords);
  const fromPlace = layouts.map(oddsFromPlace);
  const local = layouts.map(({ heading }, at) => (heading ? EVEN : multiply(fromPlace[at], fromWords[at])));
  const fromAbove = layouts.map(() => EVEN);
  const fromBelow = layouts.map(() => EVEN);
  for (let at = 1; at < layouts.length; at++) {
    fromAbove[at] = passOn(multiply(fromAbove[at - 1], local[at - 1]), layouts[at]);
  }
  for (let at = layouts.length - 2; at >= 0; at--) {
    fromBelow[at] = passOn(multiply(fromBelow[at + 1], local[at + 1]), layouts[at + 1]);
  }
  return fromPlace.map((place, at) => {
    const context = multiply(place, multiply(fromAbove[at], fromBelow[at]));
    const floor = Math.max(...context) / LONGEST_ODDS;
    const bounded = context.map((odds) => Math.max(odds, floor));
    return multiply(fromWords[at], bounded);
  });
}

function oddsFromPlace({ section, listed }: Layout): Odds {
  if (!listed) return SECTION_ODDS[section];
  return multiply(SECTION_ODDS[section], section === "background" ? LISTED_BACKGROUND_ODDS : LISTED_ODDS);
}

function oddsFromWords(opinion: readonly number[]): Odds {
  // The small start keeps a product of opinions from being zero throughout.
  const odds = EVEN.map(() => 1e-9);
  VOTE_LABELS.forEach((label, column) => {
    odds[kindOf(label)] += opinion[column];
  });
  return odds;
}

/** Two independent opinions as one set of probabilities. */
function multiply(first: Odds, second: Odds): Odds {
  const product = first.map((odds, kind) => odds * second[kind]);
  const total = product.reduce((sum, odds) => sum + odds);
  return product.map((odds) => odds / total);
}

/** Carries a belief across the gap above the segment with this layout. A known heading starts afresh. */
function passOn(belief: Odds, { heading, section, startsLine }: Layout): Odds {
  if (heading && section !== "unknown") return EVEN;
  const carryOn = heading ? CARRY_ON.pastUnknownHeading : CARRY_ON[startsLine ? "nextLine" : "inLine"];
  return belief.map((probability) => carryOn * probability + (1 - carryOn) / belief.length);
}
