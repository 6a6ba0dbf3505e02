import { Classifier } from "../model/classifier.ts";
import { hashOf } from "../model/hash.ts";
import { HashIndex, UNKNOWN } from "../model/hash-index.ts";
import { TeamCounts } from "../model/team-counts.ts";
import type { PostingModels } from "../posting/label-posting.ts";
import { activeBase, readBaseModel, type StoredBase } from "../store/bases.ts";
import { type Database, reading, writing } from "../store/database.ts";
import { readMeta } from "../store/meta.ts";
import { findVerdict, readTeamCounts, readVerdictKeys, type Verdict } from "../store/verdicts.ts";
import { settle } from "./settle.ts";

/** What the team has taught, as far as it is held in memory. */
interface Team {
  counts: TeamCounts;
  /** The hashes of sentences that may have a verdict, so that the others need no query. */
  voted: HashIndex;
  revision: string | undefined;
}

/** Everything needed to label a sentence. */
export interface LiveModel extends PostingModels {
  base: StoredBase;
  relevanceId: number;
  basesRevision: string | undefined;
  team: Team;
  verdictOn(key: string): Verdict | undefined;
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
    if (loaded && isCurrent(db, loaded.team) && loaded.basesRevision === readMeta(db, "basesRevision")) return loaded;
    this.loaded = reading(db, () => loadModel(db, loaded));
    return this.loaded;
  }

  /**
   * Runs `changeVotes`, which returns the keys of the sentences it touched, and brings verdicts and counts into line in
   * the same transaction. If an outer transaction rolls back, the revisions differ and `model` reloads.
   */
  revote(changeVotes: () => string[]): string[] {
    return writing(this.db, () => {
      const team = this.loaded && isCurrent(this.db, this.loaded.team) ? this.loaded.team : undefined;
      const keys = changeVotes();
      const changes = settle(this.db, keys);
      if (!team) return keys;
      for (const { feature, label, count } of changes) team.counts.add(feature, label, count);
      for (const key of keys) team.voted.add(hashOf(key));
      team.revision = readMeta(this.db, "verdictsRevision");
      return keys;
    });
  }

  close(): void {
    this.db.$client.close();
  }
}

function isCurrent(db: Database, team: Team): boolean {
  return team.revision === readMeta(db, "verdictsRevision");
}

/** Reads only the parts that have changed since `previous`. */
function loadModel(db: Database, previous: LiveModel | undefined): LiveModel {
  const team = previous && isCurrent(db, previous.team) ? previous.team : loadTeam(db);
  const load = <Class extends string>(
    stored: StoredBase,
    loadedId?: number,
    loaded?: Classifier<Class>,
  ): Classifier<Class> => {
    if (!loaded || stored.id !== loadedId) return new Classifier(readBaseModel<Class>(db, stored), team.counts);
    return team === previous?.team ? loaded : new Classifier(loaded, team.counts);
  };
  const base = activeBase(db, "classes") as StoredBase;
  const relevanceBase = activeBase(db, "relevance") as StoredBase;
  return {
    classes: load(base, previous?.base.id, previous?.classes),
    relevance: load(relevanceBase, previous?.relevanceId, previous?.relevance),
    base,
    relevanceId: relevanceBase.id,
    basesRevision: readMeta(db, "basesRevision"),
    team,
    verdictOn: verdictFinder(db, team),
  };
}

function verdictFinder(db: Database, { voted }: Team): LiveModel["verdictOn"] {
  return (key) => (voted.rowOf(hashOf(key)) === UNKNOWN ? undefined : findVerdict(db, key));
}

function loadTeam(db: Database): Team {
  const team = { counts: new TeamCounts(), voted: new HashIndex(), revision: readMeta(db, "verdictsRevision") };
  for (const [feature, label, count] of readTeamCounts(db)) team.counts.add(feature, label, count);
  for (const [key] of readVerdictKeys(db)) team.voted.add(hashOf(key));
  return team;
}
