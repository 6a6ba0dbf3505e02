import type { BaseModel } from "../model/base-model.ts";
import { Classifier } from "../model/classifier.ts";
import { type Label, NONE, type VoteLabel } from "../model/labels.ts";
import { TeamCounts } from "../model/team-counts.ts";
import type { PostingModels } from "../posting/label-posting.ts";
import { activeBase, type Role, readBaseModel, type StoredBase } from "../store/bases.ts";
import { type Database, reading, writing } from "../store/database.ts";
import { readMeta } from "../store/meta.ts";
import { readTeamCounts, readVerdicts, type Verdict } from "../store/verdicts.ts";
import { settle } from "./settle.ts";

/** Everything needed to label a sentence, held in memory. */
export interface LiveModel extends PostingModels {
  base: StoredBase;
  baseModel: BaseModel<Label>;
  counts: TeamCounts;
  verdicts: Map<string, Verdict>;
  basesRevision: string | undefined;
  verdictsRevision: string | undefined;
}

export function classOf(label: VoteLabel): Label | undefined {
  return label === NONE ? undefined : label;
}

/** A database, and its model kept in step with it. */
export class Workspace {
  private loaded: LiveModel | undefined;

  constructor(
    readonly db: Database,
    readonly path: string,
  ) {}

  /** The model as the database has it now, whichever process changed it last. */
  model(): LiveModel {
    const { db, loaded } = this;
    const current = loaded && loaded.verdictsRevision === readMeta(db, "verdictsRevision") ? loaded : undefined;
    if (current && current.basesRevision === readMeta(db, "basesRevision")) return current;
    this.loaded = reading(db, () => loadModel(db, loaded));
    return this.loaded;
  }

  /**
   * Runs `changeVotes`, which returns the keys of the sentences it touched, and brings verdicts and counts into line in
   * the same transaction. If an outer transaction rolls back, the revisions differ and `model` reloads.
   */
  revote(changeVotes: () => string[]): string[] {
    return writing(this.db, () => {
      const model = this.loaded && this.model();
      const keys = changeVotes();
      const { verdicts, counts, revision } = settle(this.db, keys);
      if (!model) return keys;
      for (const { feature, label, count } of counts) model.counts.add(feature, label, count);
      for (const [key, verdict] of verdicts) {
        if (verdict) model.verdicts.set(key, verdict);
        else model.verdicts.delete(key);
      }
      model.verdictsRevision = revision;
      return keys;
    });
  }

  close(): void {
    this.db.$client.close();
  }
}

function loadModel(db: Database, previous: LiveModel | undefined): LiveModel {
  const verdictsRevision = readMeta(db, "verdictsRevision");
  const { counts, verdicts } = previous && previous.verdictsRevision === verdictsRevision ? previous : loadTeam(db);
  const stored = (role: Role): StoredBase => activeBase(db, role) as StoredBase;
  const base = stored("classes");
  const baseModel = readBaseModel<Label>(db, base);
  return {
    base,
    baseModel,
    classes: new Classifier(baseModel, { counts, classOf }),
    relevance: new Classifier(readBaseModel(db, stored("relevance")), { counts, classOf: (label) => label }),
    counts,
    verdicts,
    basesRevision: readMeta(db, "basesRevision"),
    verdictsRevision,
  };
}

function loadTeam(db: Database): Pick<LiveModel, "counts" | "verdicts"> {
  const counts = new TeamCounts();
  for (const [feature, label, count] of readTeamCounts(db)) counts.add(feature, label, count);
  return { counts, verdicts: readVerdicts(db) };
}
