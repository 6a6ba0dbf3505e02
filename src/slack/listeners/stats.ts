import type { App } from "@slack/bolt";
import { taughtWords } from "../../service/review.ts";
import { gatherStats, learningCurve } from "../../service/stats.ts";
import type { Bot } from "../bot.ts";
import { TAUGHT_WORDS } from "../draw-views.ts";
import { enqueue } from "../outbox/jobs.ts";
import { ACTIONS, actions, button, clip, header } from "../views/blocks.ts";
import { charts } from "../views/charts.ts";
import { REPORTS, type ReportName, statsHelp, taughtSection } from "../views/stats.ts";
import { onAction } from "./on-action.ts";

/** Replaying more for each report would keep the bot busy. The HTML report replays them all. */
const CHARTED_LESSONS = 2000;

// Answers go to the response URL, which works even where the bot is not a member.
export function listenToStats(app: App, bot: Bot): void {
  const { db, workspace, people } = bot;

  app.command("/nb-stats", async ({ command: { text, response_url: url, user_id: person } }) => {
    const asked = text.trim().toLowerCase() || "summary";
    if (!Object.hasOwn(REPORTS, asked)) {
      return enqueue(db, { kind: "respond", url, person, message: statsHelp(asked === "help" ? "" : clip(asked, 40)) });
    }
    const stats = await gatherStats(workspace);
    const message = REPORTS[asked as ReportName](stats);
    if (asked === "words") {
      // These depend on who is looking, so they are left out when the report is shared.
      const leanings = taughtWords(workspace, await people.viewer(person), TAUGHT_WORDS);
      message.blocks.push(header("Taught by your team"), taughtSection(leanings));
    }
    message.blocks.push(actions(button("Share in this channel", ACTIONS.shareStats, asked)));
    enqueue(db, { kind: "respond", url, person, message });
    if (asked !== "summary") return;

    // In a message of their own, for nobody in particular: a workspace without chart blocks just goes without.
    bot.outbox.pump();
    enqueue(db, { kind: "respond", url, message: charts(stats, await learningCurve(workspace, CHARTED_LESSONS)) });
  });

  onAction<ReportName>(app, ACTIONS.shareStats, async ({ value: name, person, body: { response_url: url } }) => {
    enqueue(db, {
      kind: "respond",
      url,
      person,
      message: REPORTS[name](await gatherStats(workspace)),
      inChannel: true,
    });
  });
}
