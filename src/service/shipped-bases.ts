import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Example, Label } from "../model/labels.ts";
import { unpackModel } from "../model/model-file.ts";
import type { TrainingReport } from "../model/train.ts";
import type { NewBase, Role } from "../store/bases.ts";

const FILES: Record<Role, string[]> = {
  classes: ["starter.json.gz", "check-set.json"],
  relevance: ["relevance.json.gz"],
};

function readFiles(role: Role): Buffer[] {
  return FILES[role].map((name) => readFileSync(new URL(`../../data/${name}`, import.meta.url)));
}

/** A digest of the shipped files, so that a release with a new starter installs it. */
export function shippedEdition(role: Role): string {
  return readFiles(role)
    .reduce((hash, bytes) => hash.update(bytes), createHash("sha256"))
    .digest("hex");
}

export function shippedBase(role: Role): NewBase {
  const [packed, checkSet] = readFiles(role);
  const { base, about } = unpackModel<string, TrainingReport<Label>>(packed);
  const heldOut: Example[] = checkSet ? JSON.parse(checkSet.toString()).sentences : [];
  return {
    role,
    trainedOn: null,
    edition: shippedEdition(role),
    report: role === "classes" ? about : null,
    model: base,
    examples: heldOut.map((example) => ({ ...example, split: "test" })),
  };
}
