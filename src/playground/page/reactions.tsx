import { type ReactNode, useRef, useState } from "react";
import { meaningOf, nameOf } from "../../slack/views/emoji.ts";
import type { Message } from "../local-slack/shapes.ts";
import { GLYPHS } from "./emoji.ts";
import { useSession } from "./session.ts";

export function Reactions({ message: { channel, ts, reactions = [] } }: { message: Message }): ReactNode {
  const { me, act } = useSession();
  const [picking, setPicking] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const isMine = (emoji: string): boolean => reactions.some(({ name, users }) => name === emoji && users.includes(me));

  function toggle(emoji: string): void {
    void act({ type: isMine(emoji) ? "unreact" : "react", message: { channel, ts }, emoji });
    if (picking) opener.current?.focus();
    setPicking(false);
  }

  const chip = (emoji: string, caption: ReactNode): ReactNode => (
    <button
      key={emoji}
      type="button"
      className="chip"
      title={describe(emoji)}
      aria-label={describe(emoji)}
      aria-pressed={isMine(emoji)}
      onClick={() => toggle(emoji)}
    >
      {GLYPHS[emoji]} {caption}
    </button>
  );

  return (
    <>
      {reactions.map(({ name, count }) => chip(name, count))}
      <button type="button" className="chip" ref={opener} aria-expanded={picking} onClick={() => setPicking(!picking)}>
        + React
      </button>
      {picking && (
        <fieldset className="picker" aria-label="Reactions" ref={reveal}>
          {Object.keys(GLYPHS).map((emoji) => chip(emoji, describe(emoji)))}
        </fieldset>
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function describe(emoji: string): string {
  const meaning = meaningOf(emoji) ?? "wrong";
  return meaning === "right" || meaning === "wrong" ? `It is ${meaning}` : nameOf(meaning);
}
