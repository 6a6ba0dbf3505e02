import { LABELS } from "../../model/labels.ts";
import { timeInWords } from "../../posting/years.ts";
import type { SiftedSentence } from "../../service/classify.ts";
import type { NamedPosting } from "../../service/export-posting.ts";
import { counted, percent } from "../../wording.ts";
import { nameOfInput } from "../input.ts";
import { oneLine } from "../terminal.ts";
import { bold, coloured, dim, hanging, section } from "./layout.ts";

const PREVIEW_LENGTH = 70;

export function postingView(posting: NamedPosting, { all = false }: { all?: boolean }): string {
  const { source, sentences, checklist, notes } = posting;
  const optional = new Set(checklist.niceToHave.map((index) => sentences[index]));
  const linesOf = (sentence: SiftedSentence): string[] => sentenceLines(sentence, optional.has(sentence));
  const byClass = LABELS.map((label) => ({ label, members: sentences.filter((one) => one.label === label) }));
  const groups = byClass.filter(({ members }) => members.length > 0);
  const aside = sentences.filter(({ label }) => label === null);
  const counts = groups.map(({ label, members }) => `${coloured(label)} ${members.length}`);
  if (aside.length > 0) counts.push(dim(`Set aside ${aside.length}`));

  const title = `${oneLine(nameOfInput(source))}: ${counted(sentences.length, "sentence")}`;
  return [
    ...section(title, hanging("", counts.join(dim(" · ")))),
    ...section("Checklist", checklistLines(posting)),
    ...groups.flatMap(({ label, members }) => section(coloured(label), members.flatMap(linesOf))),
    ...section("Set aside", all || groups.length === 0 ? aside.flatMap(linesOf) : previewOf(aside)),
    ...section("For the author", notes),
  ].join("\n\n");
}

function sentenceLines(sentence: SiftedSentence, isOptional: boolean): string[] {
  const { text, confidence, unsure, runnerUp, verdict } = sentence;
  const remarks = [
    isOptional && "nice to have",
    unsure && `unsure: may be ${runnerUp ?? "none of these"}`,
    verdict && (verdict.label ? "by vote" : "disputed"),
  ].filter(Boolean);
  const lead = `${dim(percent(confidence).padStart(4))} ${unsure ? bold("?") : " "} `;
  return hanging(lead, oneLine(text) + (remarks.length > 0 ? ` ${dim(`(${remarks.join("; ")})`)}` : ""));
}

function checklistLines({ sentences, checklist }: NamedPosting): string[] {
  const { years, degree, licences, mustHave, niceToHave } = checklist;
  const quoted = (at: number): string => dim(`“${oneLine(sentences[at].text)}”`);
  const traced = (name: string, answer: string, sentence: number): string[] =>
    hanging(name.padEnd(12), `${answer} ${quoted(sentence)}`);
  const needs = `${counted(mustHave.length, "must-have")}, ${counted(niceToHave.length, "nice-to-have")}`;
  return [
    ...(years ? traced("Experience", `At least ${timeInWords(years.least)}`, years.sentence) : []),
    ...(degree ? traced("Degree", degree.level, degree.sentence) : []),
    ...licences.slice(0, 2).flatMap((at, nth) => hanging((nth === 0 ? "Licences" : "").padEnd(12), quoted(at))),
    ...(licences.length > 2 ? ["".padEnd(12) + dim(`and ${licences.length - 2} more`)] : []),
    ...(mustHave.length + niceToHave.length > 0 ? ["Asks for".padEnd(12) + needs] : []),
  ];
}

function previewOf(aside: SiftedSentence[]): string[] {
  if (aside.length === 0) return [];
  const text = oneLine(aside.map((sentence) => sentence.text).join(" · "));
  const preview = text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
  return hanging("", dim(`${preview} (--all lists them)`));
}
