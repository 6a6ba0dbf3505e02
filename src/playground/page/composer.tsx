import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { MessageId } from "../local-slack/person.ts";
import type { Conversation } from "../page-state.ts";
import { SAMPLES } from "../samples.ts";
import { useSession } from "./session.ts";

interface ComposerProps {
  conversation: Conversation;
  thread?: MessageId;
  label: string;
}

export function Composer({ conversation: { id: channel, isDm, hasBot }, thread, label }: ComposerProps): ReactNode {
  const { features, act } = useSession();
  const [text, setText] = useState("");
  const [files, setFiles] = useState<File[]>([]);
  const chooser = useRef<HTMLInputElement>(null);
  const mention = hasBot && !isDm ? `@${features.bot_user.display_name} ` : "";
  const isEmpty = text.trim() === "" && files.length === 0;

  async function send(): Promise<void> {
    if (isEmpty) return;
    setText("");
    setFiles([]);
    // As in Slack, commands do not run in threads.
    const type = text.startsWith("/") && !thread ? "command" : "say";
    if (await act({ type, text, channel, thread }, files)) return;
    setText((typedSince) => text + typedSince);
    setFiles(files);
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void send();
  }

  const suggestion = (name: string, type: "say" | "command", text: string): ReactNode => (
    <button key={name} type="button" className="chip" onClick={() => act({ type, text, channel })}>
      {name}
    </button>
  );

  return (
    <div className="composer">
      {!thread && (
        <fieldset className="suggestions" aria-label="Samples">
          Try
          {Object.entries(SAMPLES).map(([name, sample]) => suggestion(name, "say", mention + sample))}
          {features.slash_commands?.map(({ command }) => suggestion(command, "command", command))}
        </fieldset>
      )}
      {files.map((file) => (
        <button
          key={file.name}
          type="button"
          className="chip"
          aria-label={`Remove ${file.name}`}
          onClick={() => setFiles(files.filter((other) => other !== file))}
        >
          📄 {file.name} ×
        </button>
      ))}
      <div className="box">
        <textarea
          aria-label={label}
          placeholder={label}
          rows={1}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={sendOnEnter}
          onDrop={(event) => {
            if (event.dataTransfer.files.length === 0) return;
            event.preventDefault();
            setFiles([...files, ...event.dataTransfer.files]);
          }}
        />
        <input
          type="file"
          hidden
          multiple
          ref={chooser}
          onChange={({ target }) => {
            setFiles([...files, ...(target.files ?? [])]);
            target.value = "";
          }}
        />
        <button type="button" onClick={() => chooser.current?.click()}>
          Attach
        </button>
        <button type="button" className="primary" disabled={isEmpty} onClick={send}>
          Send
        </button>
      </div>
    </div>
  );
}
