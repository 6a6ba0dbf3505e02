import { type ReactNode, useState } from "react";
import { Blocks } from "./blocks.tsx";
import { Dialog } from "./dialog.tsx";
import { Room } from "./room.tsx";
import { SessionContext, useConnection } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";

export function App(): ReactNode {
  const [person, setPerson] = useState("UYOU");
  const [channel, setChannel] = useState<string>();
  const [problem, setProblem] = useState("");
  const session = useConnection(person, setProblem);
  if (!session) return problem;

  const { conversations, modal, act } = session;
  // Each person has a DM of their own, which comes first.
  const conversation = conversations.find(({ id, isDm }) => id === channel && !isDm) ?? conversations[0];
  return (
    <SessionContext value={session}>
      <Sidebar open={conversation} onOpen={setChannel} person={person} onSwitch={setPerson} />
      <Room key={conversation.id} conversation={conversation} />
      {modal && (
        <Dialog
          title={modal.title?.text}
          closeLabel={modal.close?.text}
          onClose={() => act({ type: "closeModal" })}
          scrollKey={modal.private_metadata}
        >
          <Blocks blocks={modal.blocks} surface="modal" />
        </Dialog>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </SessionContext>
  );
}
