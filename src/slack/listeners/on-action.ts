import type { App, BlockAction, ButtonAction, StaticSelectAction } from "@slack/bolt";
import { timeOf } from "../inbox/delivery.ts";
import type { ActionName } from "../views/blocks.ts";

export interface Action<Value> {
  /** What the view gave to the button or option. */
  value: Value;
  person: string;
  at: number;
  body: BlockAction;
}

export function onAction<Value>(app: App, name: ActionName, listener: (action: Action<Value>) => unknown): void {
  app.action<BlockAction<ButtonAction | StaticSelectAction>>(new RegExp(`^${name}(:|$)`), async ({ action, body }) => {
    const json = action.type === "button" ? action.value : action.selected_option.value;
    await listener({ value: JSON.parse(json ?? "null"), person: body.user.id, at: timeOf(action.action_ts), body });
  });
}
