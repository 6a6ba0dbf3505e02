import type { App } from "@slack/bolt";
import { writing } from "../../store/database.ts";
import { finishEvent } from "../../store/inbox.ts";
import { findPosting, type Posting } from "../../store/postings.ts";
import { findReply, type Reply, updateReply } from "../../store/replies.ts";
import type { Bot } from "../bot.ts";
import { describeDelivery } from "../inbox/delivery.ts";
import { enqueue } from "../outbox/jobs.ts";
import { addCards, refreshReply, removePostings } from "../replies.ts";
import { ACTIONS, notice } from "../views/blocks.ts";
import type { DownloadChoice, PageTurn } from "../views/digest.ts";
import { type Action, onAction } from "./on-action.ts";

export function listenToDigests(app: App, bot: Bot): void {
  const { db, workspace } = bot;

  /** `act` may return something to tell the person. */
  function withReply(
    { person, body }: Action<unknown>,
    replyId: number,
    act: (reply: Reply, posting: Posting) => string | undefined,
  ): void {
    writing(db, () => {
      const reply = findReply(db, replyId);
      const answer = reply ? act(reply, findPosting(db, reply.postingId) as Posting) : "That posting has been deleted.";
      const place = { channel: body.channel?.id ?? person, threadTs: reply?.threadTs };
      if (answer) enqueue(db, { kind: "whisper", ...place, person, message: notice(answer) });
      // Handled again after a crash, a press of More cards would add three more.
      finishEvent(db, describeDelivery(body).id);
    });
  }

  onAction<PageTurn>(app, ACTIONS.turnPage, (action) =>
    withReply(action, action.value.replyId, (digest): undefined => {
      updateReply(db, digest.id, { page: action.value.page });
      refreshReply(db, digest, action.person);
    }),
  );

  onAction<number>(app, ACTIONS.moreCards, (action) =>
    withReply(action, action.value, (digest, posting) =>
      addCards(workspace, posting, digest) === 0 ? "Every sentence that I gave a class has a card already." : undefined,
    ),
  );

  onAction<DownloadChoice>(app, ACTIONS.download, (action) =>
    withReply(action, action.value.replyId, (digest): undefined => {
      enqueue(db, { kind: "download", ...action.value, channel: digest.channel, person: action.person });
      // Redrawing empties the menu, which would not send the same choice twice.
      refreshReply(db, digest);
    }),
  );

  onAction<number>(app, ACTIONS.deletePosting, (action) =>
    withReply(action, action.value, (_, posting) => {
      if (posting.paste.author !== action.person) return "Only the person who sent me this posting can delete it.";
      removePostings(workspace, [posting]);
      return "I have forgotten that posting and the votes on it.";
    }),
  );
}
