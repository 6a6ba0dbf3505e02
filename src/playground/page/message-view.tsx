import type { KnownBlock } from "@slack/types";
import { type ReactNode, useState } from "react";
import type { Message } from "../local-slack/shapes.ts";
import { Blocks } from "./blocks.tsx";
import { EditDialog } from "./edit-dialog.tsx";
import { Fold } from "./fold.tsx";
import { Reactions } from "./reactions.tsx";
import { useSession } from "./session.ts";

interface MessageViewProps {
  message: Message;
  /** Shows only the start of a long message, until asked for more. */
  folded: boolean;
  onReply?(): void;
  children?: ReactNode;
}

export function MessageView({ message, folded, onReply, children }: MessageViewProps): ReactNode {
  const { users, me } = useSession();
  const { channel, ts, user, bot_id, text, files, edited, visibleTo } = message;
  const author = users.find(({ id }) => id === user)?.name ?? user;
  const time = new Date(Number(ts) * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const blocks: KnownBlock[] = message.blocks ?? (text ? [{ type: "section", text: { type: "mrkdwn", text } }] : []);
  const body = <Blocks blocks={blocks} surface={{ channel, ts }} />;

  return (
    <article className={visibleTo && "ephemeral"} aria-label={`Message from ${author}`} data-ts={ts}>
      <div className="avatar" data-user={user} aria-hidden>
        {author[0]}
      </div>
      <div>
        <p className="byline">
          <b>{author}</b> {bot_id && <span className="badge">APP</span>} {time}
          {edited && !bot_id && " · edited"}
          {visibleTo && " · only visible to you"}
        </p>
        {folded ? <Fold>{body}</Fold> : body}
        {files?.map(({ id, name, size }) => (
          <a key={id} className="file" href={`/file?person=${me}&id=${id}`} download={name}>
            📄 <b>{name}</b> {Math.ceil(size / 1000)} kB
          </a>
        ))}
        {!visibleTo && (
          <footer>
            <Reactions message={message} />
            {children}
            <Tools message={message} onReply={onReply} />
          </footer>
        )}
      </div>
    </article>
  );
}

function Tools({ message, onReply }: Pick<MessageViewProps, "message" | "onReply">): ReactNode {
  const { me, features, act } = useSession();
  const [editing, setEditing] = useState(false);
  const id = { channel: message.channel, ts: message.ts };
  const tool = (label: string, onClick: () => void): ReactNode => (
    <button key={label} type="button" className="link" onClick={onClick}>
      {label}
    </button>
  );

  return (
    <>
      <span className="tools">
        {onReply && tool("Reply in thread", onReply)}
        {!message.bot_id &&
          features.shortcuts?.map(({ name, callback_id }) =>
            tool(name, () => act({ type: "shortcut", message: id, callbackId: callback_id })),
          )}
        {message.user === me && tool("Edit", () => setEditing(true))}
        {message.user === me && tool("Delete", () => act({ type: "remove", message: id }))}
      </span>
      {editing && <EditDialog message={message} onClose={() => setEditing(false)} />}
    </>
  );
}
