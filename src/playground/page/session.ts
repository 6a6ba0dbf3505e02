import { createContext, use, useEffect, useState } from "react";
import type { Action } from "../page-actions.ts";
import type { PageState } from "../page-state.ts";

export interface Session extends PageState {
  /** Resolves to whether it worked. If not, the page says why. */
  act(action: Action, files?: File[]): Promise<boolean>;
}

const STOPPED = "The playground has stopped. Run it again, and this page will reconnect.";

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return use(SessionContext) as Session;
}

/** Follows what one person sees in the local Slack, and acts as them. */
export function useConnection(person: string, setProblem: (problem: string) => void): Session | undefined {
  const [state, setState] = useState<PageState>();

  useEffect(() => {
    const source = new EventSource(`/state?person=${person}`);
    source.addEventListener("message", ({ data }) => setState(JSON.parse(data)));
    source.addEventListener("open", () => setProblem(""));
    source.addEventListener("error", () => setProblem(STOPPED));
    return () => source.close();
  }, [person, setProblem]);

  async function act(action: Action, files: File[] = []): Promise<boolean> {
    const body = new FormData();
    body.append("action", JSON.stringify(action));
    for (const file of files) body.append("file", file);
    const response = await fetch(`/act?person=${state?.me}`, { method: "POST", body }).catch(() => undefined);
    setProblem(response ? await response.text() : STOPPED);
    return response?.ok ?? false;
  }

  return state && { ...state, act };
}
