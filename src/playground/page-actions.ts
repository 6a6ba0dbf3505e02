import { z } from "zod";
import type { Surface } from "./local-slack/interactions.ts";
import type { Person, SayOptions } from "./local-slack/person.ts";
import { refuse } from "./local-slack/refusal.ts";

const text = z.string();
const message = z.object({ channel: text, ts: text });

export const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("say"), text, channel: text, thread: message.optional() }),
  z.object({ type: z.literal("command"), text, channel: text }),
  z.object({ type: z.literal("edit"), message, text }),
  z.object({ type: z.literal("remove"), message }),
  z.object({ type: z.enum(["react", "unreact"]), message, emoji: text }),
  z.object({ type: z.literal("shortcut"), message, callbackId: text }),
  z.object({
    type: z.enum(["press", "choose"]),
    surface: z.union([z.enum(["home", "modal"]), message]),
    name: text,
    place: z.object({ blockId: text.optional(), actionId: text.optional() }),
  }),
  z.object({ type: z.enum(["openHome", "closeModal"]) }),
]);

/** Something that a person does on the page. */
export type Action = z.infer<typeof actionSchema>;
export type SurfaceId = Extract<Action, { surface: unknown }>["surface"];

export async function perform(person: Person, action: Action, files: SayOptions["files"]): Promise<unknown> {
  switch (action.type) {
    case "say":
      return person.say(action.text, { ...action, files });
    case "command":
      return person.command(action.text, action);
    case "edit":
      return person.edit(action.message, action.text);
    case "remove":
      return person.remove(action.message);
    case "react":
    case "unreact":
      return person[action.type](action.message, action.emoji);
    case "shortcut":
      return person.shortcut(action.message, action.callbackId);
    case "press":
    case "choose":
      return person[action.type](findSurface(person, action.surface), action.name, action.place);
    default:
      return person[action.type]();
  }
}

function findSurface(person: Person, id: SurfaceId): Surface {
  const found = typeof id === "string" ? person[id] : person.timeline(id.channel).find(({ ts }) => ts === id.ts);
  return found ?? refuse("message_not_found");
}
