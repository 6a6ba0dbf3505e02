import type { BaseModel } from "../../src/model/base-model.ts";
import { Classifier } from "../../src/model/classifier.ts";
import type { Example, VoteLabel } from "../../src/model/labels.ts";
import { TeamCounts } from "../../src/model/team-counts.ts";

/** A base under a team that starts with no votes. */
export class Pupil<C extends VoteLabel> extends Classifier<C> {
  private readonly counts: TeamCounts;

  constructor(base: BaseModel<C>) {
    const counts = new TeamCounts();
    super(base, counts);
    this.counts = counts;
  }

  /** An amount of -1 takes the lessons back. */
  learn(lessons: Example<VoteLabel>[], amount = 1): this {
    for (const lesson of lessons) this.counts.learn(lesson, amount);
    return this;
  }
}
