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
  const latest = shown.at(-1)?.ts ?? "";
  const startOfLatest = shown.findLast((message, at) => !continues(shown[at - 1], message))?.ts;
  const newestSeen = useRef("");

  useEffect(() => {
    if (latest <= newestSeen.current) return;
    newestSeen.current = latest;
    list.current?.querySelector(`[data-ts="${startOfLatest}"]`)?.scrollIntoView({ block: "start" });
  }, [latest, startOfLatest]);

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

/** An answer may come as several messages, and is read from the first. */
function continues(previous: Message | undefined, { user, ts }: Message): boolean {
  return previous?.user === user && Number(ts) - Number(previous.ts) < 0.5;
}
