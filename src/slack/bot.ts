import type { WebClient } from "@slack/web-api";
import type { Logger } from "pino";
import type { Workspace } from "../service/workspace.ts";
import type { Database } from "../store/database.ts";
import type { Identity } from "./identity.ts";
import type { Inbox } from "./inbox/inbox.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { People } from "./people.ts";

/** What listeners and senders work with. */
export interface Bot {
  workspace: Workspace;
  db: Database;
  client: WebClient;
  identity: Identity;
  people: People;
  inbox: Inbox;
  outbox: Outbox;
  logger: Logger;
}
