import { type ReactNode, useEffect, useRef } from "react";

interface DialogProps {
  title?: string;
  closeLabel?: string;
  onClose(): void;
  /** A second button, which also closes the dialog. */
  confirm?: { label: string; style?: string; onClick(): void };
  /** The content goes back to its top when this changes. */
  scrollKey?: string;
  children: ReactNode;
}

export function Dialog({ title, closeLabel = "Close", onClose, confirm, scrollKey, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (scrollKey) content.current?.scrollTo({ top: 0 });
  }, [scrollKey]);

  return (
    <dialog ref={dialog} aria-label={title} onClose={({ target }) => target === dialog.current && onClose()}>
      <h2>{title}</h2>
      <div ref={content}>{children}</div>
      <footer>
        <button type="button" onClick={close}>
          {closeLabel}
        </button>
        {confirm && (
          <button
            type="button"
            className={confirm.style ?? "primary"}
            onClick={() => {
              confirm.onClick();
              close();
            }}
          >
            {confirm.label}
          </button>
        )}
      </footer>
    </dialog>
  );
}
