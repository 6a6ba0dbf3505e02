import type { UsersConversationsResponse, WebClient } from "@slack/web-api";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Viewer } from "../store/postings.ts";
import { failureOf } from "./failure.ts";
import type { Identity } from "./identity.ts";

/** Only colleagues may teach the model. An outsider belongs to another organisation. */
export type Affiliation = "colleague" | "outsider" | "bot";

/** What Slack knows about the people who use the bot. */
export class People {
  private readonly affiliations = new LRUCache<string, Affiliation>({
    max: 10_000,
    ttl: 3_600_000,
    fetchMethod: (person) => this.lookUp(person),
  });

  constructor(
    private readonly client: WebClient,
    private readonly identity: Identity,
    private readonly logger: Logger,
  ) {}

  affiliationOf(person: string): Promise<Affiliation> {
    return this.affiliations.forceFetch(person);
  }

  /** Asked afresh each time, as people leave channels and channels turn private. Without an answer: no channels. */
  async viewer(person: string): Promise<Viewer> {
    const channels: string[] = [];
    try {
      const query = { user: person, types: "public_channel", exclude_archived: true, limit: 999 };
      for await (const page of this.client.paginate("users.conversations", query)) {
        channels.push(...((page as UsersConversationsResponse).channels ?? []).map(({ id }) => id as string));
      }
    } catch (error) {
      this.logger.warn(
        { failure: failureOf(error) },
        "Could not list a person's channels: showing their own postings only",
      );
    }
    return { person, channels };
  }

  private async lookUp(person: string): Promise<Affiliation> {
    const { user } = await this.client.users.info({ user: person });
    const { teamId, enterpriseId } = this.identity;
    const sameOrganisation = enterpriseId !== undefined && user?.enterprise_user?.enterprise_id === enterpriseId;
    if (user?.is_bot) return "bot";
    return !user?.is_stranger && (user?.team_id === teamId || sameOrganisation) ? "colleague" : "outsider";
  }
}
