import type { Section } from "./headings.ts";
import type { Layout } from "./split-posting.ts";

/** One weight for each of RELEVANCES: duty, qualification, aside. */
export type Odds = readonly number[];

const EVEN: Odds = [1, 1, 1];

/** How much likelier each kind of sentence is under a heading than it is anywhere. */
const SECTION_ODDS: Record<Section, Odds> = {
  duties: [12, 1, 0.7],
  qualifications: [1, 12, 1],
  education: [1, 12, 1],
  experience: [1, 12, 1],
  skills: [1, 12, 1],
  conditions: [1, 5, 2],
  summary: [1.2, 1, 1.5],
  details: [1, 1, 12],
  background: [1, 1, 8],
  unknown: EVEN,
};

/** The chance that a sentence simply carries on with the kind before it. */
const CARRY_ON = { inLine: 0.7, nextLine: 0.6, pastHeading: 0 };

/** Context is never surer than this, so that a clear sentence, or a team's votes, can outweigh it. */
const LONGEST_ODDS = 60;

/**
 * What each sentence's section and neighbours say about it, leaving its own words out.
 * The posting is read as a hidden Markov chain, by the forward-backward algorithm.
 */
export function contextOdds(layouts: Layout[], ownOdds: Odds[]): Odds[] {
  const carryOn = layouts.map((layout, index) => {
    if (layout.heading || layouts[index - 1]?.heading) return CARRY_ON.pastHeading;
    return layout.startsLine ? CARRY_ON.nextLine : CARRY_ON.inLine;
  });
  const seen = layouts.map((layout, index) => multiply(SECTION_ODDS[layout.section], ownOdds[index]));
  const fromAbove = layouts.map(() => EVEN);
  const fromBelow = layouts.map(() => EVEN);
  for (let index = 1; index < layouts.length; index++) {
    fromAbove[index] = passOn(multiply(fromAbove[index - 1], seen[index - 1]), carryOn[index]);
  }
  for (let index = layouts.length - 2; index >= 0; index--) {
    fromBelow[index] = passOn(multiply(fromBelow[index + 1], seen[index + 1]), carryOn[index + 1]);
  }
  return layouts.map((layout, index) => {
    const odds = multiply(SECTION_ODDS[layout.section], multiply(fromAbove[index], fromBelow[index]));
    const floor = Math.max(...odds) / LONGEST_ODDS;
    return odds.map((value) => Math.max(value, floor));
  });
}

/** The product of two independent opinions, as probabilities. */
export function multiply(first: Odds, second: Odds): Odds {
  const product = first.map((value, index) => value * second[index]);
  const total = product.reduce((sum, value) => sum + value);
  return product.map((value) => value / total);
}

function passOn(belief: Odds, carryOn: number): Odds {
  return belief.map((value) => carryOn * value + (1 - carryOn) / belief.length);
}
