import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import type { LocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import type { Message } from "../../src/playground/local-slack/shapes.ts";
import { EMOJI } from "../../src/slack/views/emoji.ts";
import { waitUntil } from "../../src/slack/wait-until.ts";

/** A paste, and the reactions that are then added to its sentence or taken off it. */
export interface Story {
  sentence: string;
  author: number;
  place: "dm" | "channel";
  /** A posting gets a digest and no reactions, as which of its sentences get cards depends on the votes so far. */
  isPosting: boolean;
  toggles: { voter: number; on: "paste" | "card"; emoji: string; afterMs: number }[];
}

const PEOPLE = 30;
const CHANNELS = 6;
const VERBS = ["Inspect", "Repair", "Clean", "Schedule", "Document", "Calibrate"];
const THINGS = ["pumps", "boilers", "conveyors", "scales", "freezers", "doors", "alarms"];
const PATIENCE_MS = 600_000;

export function numberedDuty(n: number): string {
  return `${VERBS[n % VERBS.length]} the ${THINGS[n % THINGS.length]} in warehouse bay number ${n}.`;
}

/** Each story has a sentence of its own, so the votes at the end do not depend on how the stories interleave. */
export function writeStories(count: number, seed: number): Story[] {
  const toggle = fc.record({
    voter: fc.nat(2),
    on: fc.constantFrom("paste", "card"),
    emoji: fc.constantFrom(EMOJI.Skill, EMOJI.Requirement, EMOJI.None),
    afterMs: fc.nat(300),
  });
  const story = fc.record({ place: fc.constantFrom("dm", "channel"), toggles: fc.array(toggle, { minLength: 2 }) });
  return fc.sample(story, { numRuns: count, seed, unbiased: true }).map((drawn, n) => ({
    ...drawn,
    sentence: numberedDuty(n),
    author: n % PEOPLE,
    isPosting: n % 8 === 3,
  }));
}

/** Plays stories in a local Slack, and finds the bot's answers to them. */
export class Stage {
  private readonly pastes = new Map<Story, Message>();
  private readonly channels: string[];

  constructor(private readonly slack: LocalSlack) {
    const people = Array.from({ length: PEOPLE }, (_, n) => slack.person(`U${n}`));
    this.channels = Array.from({ length: CHANNELS }, (_, n) => slack.addChannel(`hiring-${n}`, people));
  }

  async play(story: Story): Promise<void> {
    const { sentence, author, place, isPosting, toggles } = story;
    const text = isPosting
      ? [sentence, ...THINGS.map((thing) => `Order parts for the ${thing}.`)].join("\n")
      : sentence;
    const channel = place === "channel" ? this.channels[author % CHANNELS] : undefined;
    const paste = this.slack.person(`U${author}`).say(channel ? `@jobsift ${text}` : text, { channel });
    this.pastes.set(story, paste);
    if (isPosting) return;

    for (const { voter, on, emoji, afterMs } of toggles) {
      await sleep(afterMs);
      if (on === "card") await waitUntil(() => this.answers(story).length > 0, PATIENCE_MS);
      const person = this.slack.person(`U${channel ? (author + voter) % PEOPLE : author}`);
      const message = on === "card" ? this.answers(story)[0] : paste;
      if (!message) return;
      const isThere = message.reactions?.some(({ name, users }) => name === emoji && users.includes(person.id));
      if (isThere) person.unreact(message, emoji);
      else person.react(message, emoji);
    }
  }

  /** Every copy of the story's card or digest. */
  answers(story: Story): Message[] {
    const { channel, user } = this.pastes.get(story) as Message;
    const opening = story.isPosting ? "header" : "rich_text";
    return this.slack
      .person(user)
      .messages(channel)
      .filter(({ bot_id, blocks }) => bot_id && blocks?.[0].type === opening)
      .filter(({ blocks }) => JSON.stringify(blocks).includes(story.sentence));
  }
}
