import { contentOf } from "./check-content.ts";
import { deleteMessage, editMessage, postMessage, setReaction } from "./messages.ts";
import type { Args, Methods } from "./method.ts";
import { refuse } from "./refusal.ts";
import { BOT, type Channel, type Message } from "./shapes.ts";
import type { Team } from "./team.ts";

const MAX_UPDATED_TEXT = 4000;

export function chatMethods(team: Team): Methods {
  const destination = (id: string): Channel => (team.users.has(id) ? team.dm(id) : team.channel(id, BOT.userId));
  const ownMessage = ({ channel, ts }: Args, refusal: string): Message => {
    const message = team.message(channel, ts, BOT.userId);
    return message.user === BOT.userId ? message : refuse(refusal);
  };

  return {
    "chat.postMessage": {
      scope: "chat:write",
      perMinute: 300,
      run(args: Args): object {
        const draft = { ...contentOf(args), user: BOT.userId, thread_ts: args.thread_ts };
        const message = postMessage(team, destination(args.channel), draft);
        return { channel: message.channel, ts: message.ts, message };
      },
    },
    "chat.postEphemeral": {
      scope: "chat:write",
      perMinute: 100,
      run(args: Args): object {
        const channel = destination(args.channel);
        if (!channel.members.has(args.user)) refuse("user_not_in_channel");
        const draft = { ...contentOf(args), user: BOT.userId, thread_ts: args.thread_ts, visibleTo: args.user };
        return { message_ts: postMessage(team, channel, draft).ts };
      },
    },
    "chat.update": {
      scope: "chat:write",
      perMinute: 50,
      run(args: Args): object {
        const message = ownMessage(args, "cant_update_message");
        if (args.text?.length > MAX_UPDATED_TEXT) refuse("msg_too_long");
        editMessage(team, message, contentOf(args));
        return { channel: message.channel, ts: message.ts, message };
      },
    },
    "chat.delete": {
      scope: "chat:write",
      perMinute: 50,
      run(args: Args): object {
        deleteMessage(team, ownMessage(args, "cant_delete_message"));
        return { channel: args.channel, ts: args.ts };
      },
    },
    "reactions.add": {
      scope: "reactions:write",
      perMinute: 50,
      run({ channel, timestamp, name = "" }: Args): undefined {
        if (!/^[\w+-]+(::skin-tone-[2-6])?$/.test(name)) refuse("invalid_name");
        setReaction(team, team.message(channel, timestamp, BOT.userId), BOT.userId, name, true);
      },
    },
    "reactions.get": {
      scope: "reactions:read",
      perMinute: 50,
      run({ channel, timestamp }: Args): object {
        return { type: "message", channel, message: team.message(channel, timestamp, BOT.userId) };
      },
    },
  };
}
