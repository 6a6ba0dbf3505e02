import type { Label } from "../../src/model/labels.ts";

/** A stretch of a posting. Offsets count only a-z and 0-9, so they do not depend on where sentences are split. */
interface Unit {
  start: number;
  end: number;
  text: string;
  /** Empty for what should be set aside. */
  accept: Label[];
}

export interface LabelledPosting {
  id: string;
  text: string;
  units: Unit[];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, "");

/** For each unit, the answer given to most of its letters. `answers` has one entry for each of `sentences`. */
export function answersByUnit<Answer>(
  posting: LabelledPosting,
  sentences: { text: string }[],
  answers: Answer[],
): (Answer | null)[] {
  const whole = letters(posting.text);
  const byLetter = new Array<Answer | null>(whole.length).fill(null);
  let end = 0;
  sentences.forEach(({ text }, index) => {
    const start = whole.indexOf(letters(text), end);
    end = start + letters(text).length;
    byLetter.fill(answers[index], start, end);
  });
  return posting.units.map((unit) => commonest(byLetter.slice(unit.start, unit.end)));
}

function commonest<Value>(values: Value[]): Value {
  const count = (value: Value): number => values.filter((other) => other === value).length;
  return [...new Set(values)].reduce((best, value) => (count(value) > count(best) ? value : best));
}
