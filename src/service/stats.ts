import { setImmediate as breathe } from "node:timers/promises";
import { Classifier } from "../model/classifier.ts";
import { type Example, LABELS, type Label } from "../model/labels.ts";
import { accuracyOf, type Evaluation, evaluate, type Outcome } from "../model/metrics.ts";
import { TeamCounts } from "../model/team-counts.ts";
import type { TrainingReport } from "../model/train.ts";
import { readExamples } from "../store/examples.ts";
import { readLessons, verdictTotals } from "../store/verdicts.ts";
import { type VoteTotals, voteTotals } from "../store/votes.ts";
import { settleHeldOut } from "./held-out.ts";
import type { LiveModel, Workspace } from "./workspace.ts";

export interface Stats {
  /** The live model on the held-out sentences. Labels remembered from votes play no part. */
  heldOut: Evaluation<Label> & { name: string };
  /** The model under the votes. `accuracy` is on the same sentences; `report` was recorded when it was trained. */
  base: { name: string; isStarter: boolean; accuracy: number; report: TrainingReport<Label> };
  /** `votes` are standing votes, and `lessons` the sentences that they have added to the counts. */
  feedback: VoteTotals & { sentences: number; lessons: number; disputed: number };
}

export interface CurvePoint {
  lessons: number;
  accuracy: number;
}

interface Baseline {
  heldOut: Example[];
  accuracy: number;
}

const SENTENCES_PER_TURN = 150;
const CURVE_STEPS = 8;

const baselines = new WeakMap<LiveModel, Baseline>();

export async function gatherStats(workspace: Workspace): Promise<Stats> {
  await settleHeldOut(workspace);
  const model = workspace.model();
  const { trainedOn, report } = model.base;
  const { heldOut, accuracy } = await baselineOf(workspace, model);
  const name = trainedOn ? `the test split of ${trainedOn}` : "the model-labelled check set";
  return {
    heldOut: { name, ...evaluate(LABELS, await outcomesOf(model.classes, heldOut)) },
    base: {
      name: trainedOn ? `trained on ${trainedOn}` : "the starter",
      isStarter: !trainedOn,
      accuracy,
      report: report as TrainingReport<Label>,
    },
    feedback: { ...voteTotals(workspace.db), ...verdictTotals(workspace.db) },
  };
}

/**
 * Held-out accuracy as today's lessons are added to the base, oldest first. Past `replayAtMost` lessons, it goes
 * straight to today's.
 */
export async function learningCurve(workspace: Workspace, replayAtMost?: number): Promise<CurvePoint[]> {
  const model = workspace.model();
  const { heldOut, accuracy } = await baselineOf(workspace, model);
  const curve = [{ lessons: 0, accuracy }];
  const addPoint = async (lessons: number, classifier: Classifier<Label>): Promise<void> => {
    curve.push({ lessons, accuracy: accuracyOf(await outcomesOf(classifier, heldOut)) });
  };

  const replayed = readLessons(workspace.db, replayAtMost);
  const counts = new TeamCounts();
  const pupil = new Classifier(model.classes, counts);
  const step = Math.ceil(replayed.length / CURVE_STEPS);
  for (let start = 0; start < replayed.length; start += step) {
    await inTurns(replayed.slice(start, start + step), (lesson) => counts.learn(lesson));
    await addPoint(Math.min(start + step, replayed.length), pupil);
  }
  const { lessons } = verdictTotals(workspace.db);
  if (lessons > replayed.length) await addPoint(lessons, model.classes);
  return curve;
}

/** The held-out sentences and the base's own accuracy on them, which no vote can change. */
async function baselineOf({ db }: Workspace, model: LiveModel): Promise<Baseline> {
  const known = baselines.get(model);
  if (known) return known;
  const { trainedOn, report } = model.base;
  const heldOut = readExamples(db, "test");
  // A trained base's report is on these very sentences. The starter's is on Ford's.
  const accuracy =
    trainedOn && report ? report.test.accuracy : accuracyOf(await outcomesOf(new Classifier(model.classes), heldOut));
  baselines.set(model, { heldOut, accuracy });
  return { heldOut, accuracy };
}

async function outcomesOf(classifier: Classifier<Label>, heldOut: Example[]): Promise<Outcome<Label>[]> {
  const outcomes: Outcome<Label>[] = [];
  await inTurns(heldOut, ({ text, label }) => outcomes.push({ truth: label, prediction: classifier.predict(text) }));
  return outcomes;
}

/** Lets the bot acknowledge events between turns. */
async function inTurns<Item>(items: Item[], visit: (item: Item) => void): Promise<void> {
  for (let start = 0; start < items.length; start += SENTENCES_PER_TURN) {
    items.slice(start, start + SENTENCES_PER_TURN).forEach(visit);
    await breathe();
  }
}
