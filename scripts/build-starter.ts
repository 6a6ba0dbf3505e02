import { writeFileSync } from "node:fs";
import { LABELS } from "../src/model/labels.ts";
import { packModel } from "../src/model/model-file.ts";
import { train } from "../src/model/train.ts";
import { readFordTable } from "./ford-table.ts";

const { base, report } = train(await readFordTable("build:starter"), LABELS, "tuned");
writeFileSync(new URL("../data/starter.json.gz", import.meta.url), packModel(base, report));
console.log(`Kept ${base.features.length} features from ${report.sizes.train + report.sizes.validation} rows.`);
