import type { Manifest } from "../slack/manifest.ts";
import type { Person } from "./local-slack/person.ts";
import { BOT, type Message, type User, type View } from "./local-slack/shapes.ts";
import type { Team } from "./local-slack/team.ts";

export interface Conversation {
  id: string;
  name: string;
  /** As the sidebar shows it: the bot's name, or "# hiring". */
  title: string;
  isDm: boolean;
  hasBot: boolean;
  messages: Message[];
}

/** All that one person sees. The page is sent it afresh after each change. */
export interface PageState {
  me: string;
  users: User[];
  conversations: Conversation[];
  features: Manifest["features"];
  home?: View;
  modal?: View;
}

export function pageState(team: Team, person: Person): PageState {
  const conversations = person.channels.map(({ id, name, kind, members }) => ({
    id,
    name,
    title: kind === "im" ? team.user(BOT.userId).name : `# ${name}`,
    isDm: kind === "im",
    hasBot: members.has(BOT.userId),
    messages: person.timeline(id),
  }));
  const { id: me, home, modal } = person;
  return { me, users: [...team.users.values()], conversations, features: team.manifest.features, home, modal };
}
