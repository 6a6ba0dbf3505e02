import type { App } from "@slack/bolt";
import type { VoteLabel } from "../../model/labels.ts";
import { readSentence } from "../../service/postings.ts";
import { reviewQueue } from "../../service/review.ts";
import type { Bot } from "../bot.ts";
import { drawModal } from "../draw-views.ts";
import { failureOf } from "../failure.ts";
import { enqueue, type ModalState } from "../outbox/jobs.ts";
import { ACTIONS, type Message, notice } from "../views/blocks.ts";
import type { LabelChoice, RelabelState } from "../views/relabel.ts";
import type { ReviewAnswer } from "../views/review.ts";
import { OUTSIDERS_CANNOT_VOTE, vote } from "../vote.ts";
import { type Action, onAction } from "./on-action.ts";

const REVIEW_SIZE = 10;

export function listenToModals(app: App, bot: Bot): void {
  onAction<RelabelState>(app, ACTIONS.openRelabel, async (action) => {
    // This is an outsider's only way to a menu of labels.
    const isOutsider =
      action.body.user.team_id !== bot.identity.teamId &&
      (await bot.people.affiliationOf(action.person)) !== "colleague";
    if (isOutsider) tell(bot, action, OUTSIDERS_CANNOT_VOTE);
    else await show(bot, action, { name: "relabel", ...action.value });
  });

  onAction<number>(app, ACTIONS.turnRelabelPage, (action) =>
    show(bot, action, { ...stateOf<"relabel">(action), page: action.value }),
  );

  onAction<LabelChoice>(app, ACTIONS.relabel, (action) => {
    choose(bot, action, action.value.sentenceId, action.value.label);
    return show(bot, action, stateOf<"relabel">(action));
  });

  onAction(app, ACTIONS.startReview, async (action) => {
    const queue = reviewQueue(bot.workspace, await bot.people.viewer(action.person), REVIEW_SIZE);
    await show(bot, action, { name: "review", queue: queue.map(({ id }) => id), position: 0 });
  });

  onAction<ReviewAnswer>(app, ACTIONS.answerReview, (action) => {
    const { sentenceId, label } = action.value;
    const state = stateOf<"review">(action);
    if (label) choose(bot, action, sentenceId, label);
    return show(bot, action, {
      ...state,
      position: state.queue.indexOf(sentenceId) + 1,
      answered: label && sentenceId,
    });
  });
}

function stateOf<Name>({ body }: Action<unknown>): ModalState & { name: Name } {
  return JSON.parse(body.view?.private_metadata ?? "{}");
}

function choose(bot: Bot, action: Action<unknown>, sentenceId: number, label: VoteLabel): void {
  const { person, at } = action;
  const sentence = readSentence(bot.workspace, sentenceId);
  if (sentence) vote(bot, sentence, label, { person, source: `choice:${at}:${sentenceId}`, at });
  else tell(bot, action, notice("That posting has just been changed or deleted, so I did not count your choice."));
  enqueue(bot.db, { kind: "home", person });
}

async function show(bot: Bot, action: Action<unknown>, state: ModalState): Promise<void> {
  const { view, trigger_id } = action.body;
  if (view?.type === "modal") return enqueue(bot.db, { kind: "modal", viewId: view.id, state });
  // A trigger lasts three seconds, too short for a queue or a retry.
  await bot.client.views.open({ trigger_id, view: drawModal(bot.workspace, state) }).catch((error: unknown) => {
    const failure = failureOf(error);
    if (!failure) throw error;
    bot.logger.error({ reason: failure }, "Could not open a modal");
    const reason = "code" in failure ? failure.code : failure.kind;
    tell(bot, action, notice(`Slack did not let me open that (${reason}). Please press the button again.`));
  });
}

function tell({ db }: Bot, { person, body }: Action<unknown>, message: Message): void {
  const to = { channel: body.channel?.id ?? person, threadTs: body.message?.thread_ts, person, message };
  enqueue(db, body.channel ? { kind: "whisper", ...to } : { kind: "say", ...to });
}
