import { DAY, now } from "../../src/clock.ts";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { savePosting } from "../../src/service/postings.ts";
import { importVotes } from "../../src/service/voting.ts";
import { writing } from "../../src/store/database.ts";
import { upsertPaste } from "../../src/store/postings.ts";
import { type Inputs, manyExamples } from "./inputs.ts";

export const PEOPLE = 500;

/** Stores this many sentences, in real postings by many people, and a tenth as many votes. */
export async function fillDatabase(path: string, { ford, postings }: Inputs, sentences: number): Promise<void> {
  const workspace = await openWorkspace(path);
  const split = postings.map(splitPosting);
  writing(workspace.db, () => {
    for (let stored = 0, n = 0; stored < sentences; n++) {
      const [author, at] = [`U${n % PEOPLE}`, now() - DAY];
      const paste = upsertPaste(workspace.db, {
        channel: author,
        ts: `${n}.0`,
        threadTs: null,
        author,
        at,
        editedAt: at,
      });
      const segments = split[n % split.length];
      savePosting(workspace, paste.id, { fileId: "", title: "A posting", segments });
      stored += segments.length;
    }
  });
  importVotes(workspace, manyExamples(ford, sentences / 10));
  workspace.close();
}
