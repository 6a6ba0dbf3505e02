import { Pupil } from "../../bench/model/pupil.ts";
import { setAside, starter } from "../../bench/model/shipped.ts";
import { NONE } from "../../src/model/labels.ts";

/** The shipped models, after a team has given each of the sentences this label. */
export function shippedModels(sentences = [], label = NONE) {
  const lessons = sentences.map((text) => ({ text, label }));
  return { classes: new Pupil(starter).learn(lessons), relevance: new Pupil(setAside).learn(lessons) };
}
