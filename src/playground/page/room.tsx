import { type ReactNode, useState } from "react";
import type { Conversation } from "../page-state.ts";
import { Blocks } from "./blocks.tsx";
import { Composer } from "./composer.tsx";
import { MessageList } from "./message-list.tsx";
import { useSession } from "./session.ts";

/** One conversation, with its open thread beside it. The bot's DM also has the Home tab. */
export function Room({ conversation }: { conversation: Conversation }): ReactNode {
  const { features, home, act } = useSession();
  const [atHome, setAtHome] = useState(false);
  const [threadTs, setThreadTs] = useState<string>();
  const { id, name, isDm, messages } = conversation;
  const parent = atHome ? undefined : messages.find(({ ts }) => ts === threadTs);
  const title = isDm ? features.bot_user.display_name : `# ${name}`;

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
            <MessageList all={messages} onOpenThread={setThreadTs}>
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
            <button type="button" autoFocus onClick={() => setThreadTs(undefined)}>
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
        <li>Open the thread under the answer, and react to a card to correct it.</li>
        <li>Look at the Home tab, or run /nb-stats, to see what you have taught it.</li>
      </ol>
    </div>
  );
}
