import { Command } from "commander";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

export const untrainCommand = new Command("untrain")
  .summary("go back to the starter model")
  .description(
    "Puts the starter back in place of the base that train built, and drops that table's rows. Every vote is kept.",
  )
  .action(async (): Promise<void> => {
    const { replaceBase } = await import("../../service/replace-base.ts");
    const { shippedBase } = await import("../../service/shipped-bases.ts");
    await withWorkspace((workspace) => replaceBase(workspace, shippedBase("classes")));
    note("The base is the starter again, with every vote on top of it.");
  });
