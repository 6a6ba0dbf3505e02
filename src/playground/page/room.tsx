import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Message } from "../local-slack/shapes.ts";
import type { Conversation } from "../page-state.ts";
import { Blocks } from "./blocks.tsx";
import { Composer } from "./composer.tsx";
import { MessageList } from "./message-list.tsx";
import { useSession } from "./session.ts";

interface OpenThread {
  ts: string;
  /** Whether the person opened it. */
  asked: boolean;
}

/** One conversation, with its open thread beside it. The bot's DM also has the Home tab. */
export function Room({ conversation }: { conversation: Conversation }): ReactNode {
  const { home, act } = useSession();
  const [atHome, setAtHome] = useState(false);
  const { id, title, isDm, messages } = conversation;
  const [thread, setThread] = useThread(messages);
  const parent = atHome ? undefined : messages.find(({ ts }) => ts === thread?.ts);

  function openHome(): void {
    setAtHome(true);
    void act({ type: "openHome" });
  }

  return (
    <>
      <main>
        <header>
          <h2>{title}</h2>
          {isDm && (
            <div className="tabs">
              <button type="button" aria-current={atHome} onClick={openHome}>
                Home
              </button>
              <button type="button" aria-current={!atHome} onClick={() => setAtHome(false)}>
                Messages
              </button>
            </div>
          )}
        </header>
        {atHome ? (
          <section className="home" aria-label="Home">
            {home && <Blocks blocks={home.blocks} surface="home" />}
          </section>
        ) : (
          <>
            <MessageList all={messages} onOpenThread={(ts) => setThread({ ts, asked: true })}>
              <Introduction {...conversation} />
            </MessageList>
            <Composer conversation={conversation} label={`Message ${title}`} />
          </>
        )}
      </main>
      {parent && (
        <aside key={parent.ts} aria-label="Thread">
          <header>
            <h2>Thread</h2>
            {/* biome-ignore lint/a11y/noAutofocus: the keyboard follows the person into the thread that they opened */}
            <button type="button" autoFocus={thread?.asked} onClick={() => setThread(undefined)}>
              Close
            </button>
          </header>
          <MessageList all={messages} parent={parent} />
          <Composer conversation={conversation} thread={{ channel: id, ts: parent.ts }} label="Reply" />
        </aside>
      )}
    </>
  );
}

/** The open thread. Where there is room beside the conversation, a new reply from the bot opens its own. */
function useThread(messages: Message[]): [OpenThread | undefined, (thread?: OpenThread) => void] {
  const [thread, setThread] = useState<OpenThread>();
  const { ts = "", thread_ts, bot_id } = messages.at(-1) ?? {};
  const newestSeen = useRef(ts);
  useEffect(() => {
    if (ts <= newestSeen.current) return;
    newestSeen.current = ts;
    if (thread_ts && bot_id && matchMedia("(width > 1000px)").matches) setThread({ ts: thread_ts, asked: false });
  }, [ts, thread_ts, bot_id]);
  return [thread, setThread];
}

function Introduction({ isDm, hasBot }: Conversation): ReactNode {
  if (!isDm) {
    return (
      <p className="introduction">
        {hasBot
          ? "jobsift is in this channel. Mention @jobsift with a posting, and everyone here can vote on its labels."
          : "jobsift is not in this channel. Choose “Sift this posting” on a message, and it answers you privately."}
      </p>
    );
  }
  return (
    <div className="introduction">
      <h3>See what a job posting really asks for</h3>
      <ol>
        <li>Paste a posting, attach a file or pick a sample below.</li>
        <li>React to a card in the answer's thread to correct or confirm it.</li>
        <li>Look at the Home tab, or run /nb-stats, to see what you have taught it.</li>
      </ol>
    </div>
  );
}
