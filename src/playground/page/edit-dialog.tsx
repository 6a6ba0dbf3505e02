import { type ReactNode, useState } from "react";
import type { Message } from "../local-slack/shapes.ts";
import { Dialog } from "./dialog.tsx";
import { useSession } from "./session.ts";

export function EditDialog({ message, onClose }: { message: Message; onClose(): void }): ReactNode {
  const { act } = useSession();
  const { channel, ts, typed = "" } = message;
  const [text, setText] = useState(typed);
  const save = { label: "Save", onClick: () => act({ type: "edit", message: { channel, ts }, text }) };
  return (
    <Dialog title="Edit message" closeLabel="Cancel" onClose={onClose} confirm={save}>
      <textarea aria-label="Message text" rows={12} value={text} onChange={({ target }) => setText(target.value)} />
    </Dialog>
  );
}
