import { readFileSync } from "node:fs";
import type { BaseModel } from "../../src/model/base-model.ts";
import type { Example, Label, VoteLabel } from "../../src/model/labels.ts";
import { unpackModel } from "../../src/model/model-file.ts";

// npm runs every script from the project's root.
const read = (name: string): Buffer => readFileSync(`data/${name}`);

export const starter: BaseModel<Label> = unpackModel<Label, unknown>(read("starter.json.gz")).base;
export const setAside: BaseModel<VoteLabel> = unpackModel<VoteLabel, unknown>(read("relevance.json.gz")).base;
export const checkSet: Example[] = JSON.parse(read("check-set.json").toString()).sentences;
