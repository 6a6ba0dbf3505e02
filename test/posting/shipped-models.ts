import { readFileSync } from "node:fs";
import { Classifier } from "../../src/model/classifier.ts";
import { NONE } from "../../src/model/labels.ts";
import { unpackModel } from "../../src/model/model-file.ts";
import { lessonFeatures, TeamCounts } from "../../src/model/team-counts.ts";
import { relevanceOf } from "../../src/posting/relevance.ts";

const [starter, relevance] = ["starter", "relevance"].map(
  (name) => unpackModel(readFileSync(new URL(`../../data/${name}.json.gz`, import.meta.url))).base,
);

/** The shipped models, after a team has given each of the sentences this label. */
export function shippedModels(sentences = [], label = NONE) {
  const counts = new TeamCounts();
  for (const feature of sentences.flatMap((text) => lessonFeatures(text))) counts.add(feature, label, 1);
  return {
    classes: new Classifier(starter, { counts, classOf: (vote) => (vote === NONE ? undefined : vote) }),
    relevance: new Classifier(relevance, { counts, classOf: relevanceOf }),
  };
}
