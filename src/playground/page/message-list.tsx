import { type ReactNode, useEffect, useRef } from "react";
import { counted } from "../../wording.ts";
import type { Message } from "../local-slack/shapes.ts";
import { MessageView } from "./message-view.tsx";

interface MessageListProps {
  /** Every message of the conversation. */
  all: Message[];
  /** Given for a thread. */
  parent?: Message;
  onOpenThread?(ts: string): void;
  children?: ReactNode;
}

export function MessageList({ all, parent, onOpenThread, children }: MessageListProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const repliesTo = (ts?: string): Message[] => all.filter(({ thread_ts }) => thread_ts === ts);
  const shown = repliesTo(parent?.ts);
  const newest = useRef("");
  const latest = shown.at(-1)?.ts ?? "";

  useEffect(() => {
    // A thread opens at its first reply. An answer taller than the window is shown from its top.
    const target = parent && !newest.current ? "article:nth-of-type(2)" : "article:last-of-type";
    if (latest > newest.current) list.current?.querySelector(target)?.scrollIntoView({ block: "start" });
    if (latest > newest.current) newest.current = latest;
  }, [latest, parent]);

  return (
    <div className="messages" role="log" aria-label={parent ? "Replies" : "Messages"} ref={list}>
      {children}
      {parent && <MessageView message={parent} folded />}
      {shown.map((message) => {
        const replies = repliesTo(message.ts).length;
        const openThread = onOpenThread && (() => onOpenThread(message.ts));
        return (
          <MessageView key={message.ts} message={message} folded={!message.bot_id} onReply={openThread}>
            {replies > 0 && (
              <button type="button" className="link" onClick={openThread}>
                {counted(replies, "reply", "replies")}
              </button>
            )}
          </MessageView>
        );
      })}
    </div>
  );
}
