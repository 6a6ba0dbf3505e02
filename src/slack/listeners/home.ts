import type { App } from "@slack/bolt";
import { writing } from "../../store/database.ts";
import { findVotes } from "../../store/votes.ts";
import type { Bot } from "../bot.ts";
import { enqueue } from "../outbox/jobs.ts";
import { ACTIONS } from "../views/blocks.ts";
import { unvote } from "../vote.ts";
import { onAction } from "./on-action.ts";

export function listenToHome(app: App, bot: Bot): void {
  const { db } = bot;

  app.event("app_home_opened", async ({ event }) => {
    if (event.tab === "home") enqueue(db, { kind: "home", person: event.user });
  });

  // The button names a vote by its time. The person's earlier votes on that sentence go too, or one would take over.
  onAction<number>(app, ACTIONS.undoVote, ({ value: castAt, person, at }) =>
    writing(db, () => {
      const [undone] = findVotes(db, { person, since: castAt, before: castAt + 1 });
      const votes = undone ? findVotes(db, { person, key: undone.key }) : [];
      for (const { source } of votes) unvote(bot, { person, source, at: Math.max(at, castAt) });
      enqueue(db, { kind: "home", person });
    }),
  );
}
