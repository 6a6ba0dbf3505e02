import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** Shows the first few lines, and offers the rest if there is any. */
export function Fold({ children }: { children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const [isLong, setIsLong] = useState(false);
  useLayoutEffect(() => {
    if (box.current && !open) setIsLong(box.current.scrollHeight > box.current.clientHeight);
  });

  return (
    <>
      <div ref={box} className={open ? undefined : "fold"} data-long={isLong}>
        {children}
      </div>
      {isLong && (
        <button type="button" className="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Show less" : "Show more"}
        </button>
      )}
    </>
  );
}
