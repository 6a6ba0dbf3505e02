import { writeFileSync } from "node:fs";
import { packModel } from "../src/model/model-file.ts";
import { fileArgument } from "./file-argument.ts";
import { readPostings } from "./relevance/real-postings.ts";
import { trainRelevance } from "./relevance/train-relevance.ts";

const path = fileArgument("build:relevance", "the unlabelled postings", "unlabelled.jsonl.gz");
const postings = readPostings(path);
const { base, sentences } = trainRelevance(postings);
const about = { postings: postings.length, sentences };
writeFileSync(new URL("../data/relevance.json.gz", import.meta.url), packModel(base, about));
console.log(`Kept ${base.features.length} features from ${sentences} sentences of ${postings.length} postings.`);
