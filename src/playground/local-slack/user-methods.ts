import type { Args, Methods } from "./method.ts";
import { refuse } from "./refusal.ts";
import { BOT } from "./shapes.ts";
import type { Team } from "./team.ts";

export function userMethods(team: Team): Methods {
  return {
    "auth.test": {
      perMinute: 600,
      run(): object {
        const bot = { user: team.user(BOT.userId).name, user_id: BOT.userId, bot_id: BOT.botId };
        return { ...bot, url: `${team.origin}/`, team: "Local Slack", team_id: team.id };
      },
    },
    "users.info": {
      scope: "users:read",
      perMinute: 100,
      run: ({ user }: Args): object => ({ user: team.user(user) }),
    },
    "users.conversations": {
      scope: "channels:read",
      perMinute: 50,
      run({ user = BOT.userId, types = "public_channel", limit = "100", cursor }: Args): object {
        if (types !== "public_channel") refuse("missing_scope");
        const { id: member } = team.user(user);
        const joined = [...team.channels.values()].filter(
          ({ kind, members }) => kind === "public" && members.has(member),
        );
        const start = Number(cursor || 0);
        const end = start + Number(limit);
        return {
          channels: joined.slice(start, end).map(({ id, name }) => ({ id, name, is_channel: true, is_private: false })),
          response_metadata: { next_cursor: end < joined.length ? String(end) : "" },
        };
      },
    },
  };
}
