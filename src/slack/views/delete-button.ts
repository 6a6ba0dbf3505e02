import type { Button } from "@slack/types";
import { ACTIONS, button, plain } from "./blocks.ts";

export function deleteButton(replyId: number): Button {
  return button("Delete", ACTIONS.deletePosting, replyId, {
    confirm: {
      title: plain("Delete this posting?"),
      text: plain("I will forget its text and the votes on it, and remove my replies. Files already sent here stay."),
      confirm: plain("Delete"),
      deny: plain("Keep"),
      style: "danger",
    },
  });
}
