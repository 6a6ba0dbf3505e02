import type { Button, KnownBlock, Overflow, StaticSelect } from "@slack/types";

export type Control = Button | Overflow | StaticSelect;

/** The buttons and menus of a block that has passed the checks, which allow no other kinds. */
export function controlsOf(block: KnownBlock): Control[] {
  if (block.type === "actions") return block.elements as Control[];
  return block.type === "section" && block.accessory ? [block.accessory as Control] : [];
}
