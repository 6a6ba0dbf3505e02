import type { KnownBlock } from "@slack/types";
import { memo, type ReactNode } from "react";
import { type Block, Message as BlockKit } from "slack-blocks-to-jsx";
import { controlsOf } from "../local-slack/controls.ts";
import type { SurfaceId } from "../page-actions.ts";
import { ControlView } from "./control-view.tsx";
import { withGlyphs } from "./emoji.ts";
import { useSession } from "./session.ts";

type Names = { id: string; name: string }[];

// The library would repeat block ids as element ids, and takes `verbatim` to mean "no bold and no emoji".
const WITHHELD = new Set(["accessory", "block_id", "verbatim"]);

/** The library draws the blocks. Its buttons and menus report nothing, so those are the browser's own. */
export function Blocks({ blocks, surface }: { blocks: KnownBlock[]; surface: SurfaceId }): ReactNode {
  const { users, conversations } = useSession();
  return blocks.map((block, position) => (
    // Not keyed by id, which changes with each update, so that a control keeps the focus.
    <div key={position} className={`block ${block.type}`}>
      {block.type !== "actions" && <Content block={block} users={users} channels={conversations} />}
      {controlsOf(block).map((control) => (
        <ControlView key={control.action_id} control={control} surface={surface} blockId={block.block_id} />
      ))}
    </div>
  ));
}

const Content = memo(
  ({ block, ...names }: { block: KnownBlock; users: Names; channels: Names }): ReactNode => {
    const plain = plainTextOf(block);
    if (plain !== undefined) return block.type === "header" ? <h3>{plain}</h3> : <p>{plain}</p>;
    const drawn: Block = JSON.parse(JSON.stringify(block, (key, value) => (WITHHELD.has(key) ? undefined : value)));
    return <BlockKit blocks={[drawn]} data={names} name="" logo="" theme="light" withoutWrapper />;
  },
  // Each state from the server is a new copy, and parsing mrkdwn is slow.
  (before, after) => JSON.stringify(before.block) === JSON.stringify(after.block),
);

/** The library would read markup into plain text, which is where people's own words go. */
function plainTextOf(block: KnownBlock): string | undefined {
  const parts =
    (block.type === "context" && block.elements) ||
    (block.type === "header" && [block.text]) ||
    (block.type === "section" && !block.fields && [block.text]) ||
    undefined;
  if (!parts?.every((part) => part?.type === "plain_text")) return undefined;
  return parts.map(({ text, emoji }) => (emoji === false ? text : withGlyphs(text))).join(" ");
}
