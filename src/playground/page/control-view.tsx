import type { Overflow, PlainTextOption, StaticSelect } from "@slack/types";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Control } from "../local-slack/controls.ts";
import type { SurfaceId } from "../page-actions.ts";
import { Dialog } from "./dialog.tsx";
import { withGlyphs } from "./emoji.ts";
import { useSession } from "./session.ts";

interface ControlViewProps {
  control: Control;
  surface: SurfaceId;
  blockId?: string;
}

export function ControlView({ control, surface, blockId }: ControlViewProps): ReactNode {
  const { act } = useSession();
  const [unconfirmed, setUnconfirmed] = useState<string>();
  const { type, action_id: actionId = "", confirm } = control;
  const style = type === "button" ? control.style : undefined;
  const send = (name: string): unknown =>
    act({ type: type === "button" ? "press" : "choose", surface, name, place: { blockId, actionId } });
  const request = confirm ? setUnconfirmed : send;

  return (
    <>
      {type === "button" ? (
        <button type="button" className={style} onClick={() => request(actionId)}>
          {withGlyphs(control.text.text)}
        </button>
      ) : (
        <Menu menu={control} onChoose={request} />
      )}
      {confirm && unconfirmed !== undefined && (
        <Dialog
          title={confirm.title?.text}
          closeLabel={confirm.deny?.text}
          onClose={() => setUnconfirmed(undefined)}
          confirm={{ label: confirm.confirm?.text ?? "Yes", style: confirm.style, onClick: () => send(unconfirmed) }}
        >
          {confirm.text.text}
        </Dialog>
      )}
    </>
  );
}

function Menu({ menu, onChoose }: { menu: StaticSelect | Overflow; onChoose(value: string): void }): ReactNode {
  const isSelect = menu.type === "static_select";
  const label = isSelect ? (menu.placeholder?.text ?? "Choose") : "More";
  const options: PlainTextOption[] = menu.options ?? [];
  return (
    <select
      aria-label={label}
      value={(isSelect && menu.initial_option?.value) || ""}
      onChange={({ target }) => onChoose(target.value)}
      onKeyDown={openOnArrow}
    >
      <option value="" hidden>
        {label}
      </option>
      {options.map(({ text, value }) => (
        <option key={value} value={value}>
          {withGlyphs(text.text)}
        </option>
      ))}
    </select>
  );
}

/** In a closed menu an arrow key would choose, and so act on, every option that it passed. */
function openOnArrow(event: KeyboardEvent<HTMLSelectElement>): void {
  if (!event.key.startsWith("Arrow") || !event.currentTarget.showPicker) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}
