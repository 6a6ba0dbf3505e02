import { type ReactNode, useEffect, useState } from "react";
import type { Conversation } from "../page-state.ts";
import { useSession } from "./session.ts";

interface SidebarProps {
  open: Conversation;
  onOpen(channel: string): void;
  person: string;
  onSwitch(person: string): void;
}

export function Sidebar({ open, onOpen, person, onSwitch }: SidebarProps): ReactNode {
  const { conversations, users } = useSession();
  const [seen, setSeen] = useState<Record<string, string>>({});
  const latest = latestIn(open);
  useEffect(() => setSeen((before) => ({ ...before, [open.id]: latest })), [open.id, latest]);

  return (
    <nav aria-label="Conversations">
      <h1>
        jobsift <small>playground</small>
      </h1>
      <ul>
        {conversations.map((conversation) => {
          const { id, title } = conversation;
          return (
            <li key={id}>
              <button type="button" aria-current={id === open.id} onClick={() => onOpen(id)}>
                {title}
                {id !== open.id && latestIn(conversation) > (seen[id] ?? "") && <span className="unread">new</span>}
              </button>
            </li>
          );
        })}
      </ul>
      <fieldset>
        <legend>Acting as</legend>
        {users
          .filter((user) => !user.is_bot)
          .map(({ id, name }) => (
            <label key={id}>
              <input type="radio" name="person" checked={id === person} onChange={() => onSwitch(id)} /> {name}
            </label>
          ))}
      </fieldset>
      <p>This is the real bot in a stand-in for Slack. Nothing leaves this computer.</p>
    </nav>
  );
}

function latestIn({ messages }: Conversation): string {
  return messages.at(-1)?.ts ?? "";
}
