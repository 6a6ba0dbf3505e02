import { Command } from "commander";
import { UserError } from "../../user-error.ts";
import { counted } from "../../wording.ts";
import { oneLine } from "../terminal.ts";

export const doctorCommand = new Command("doctor")
  .summary("check the tokens, the scopes and the database")
  .description("Checks all that the bot needs, and says what to fix. It is safe to run while the bot does.")
  .action(async (): Promise<void> => {
    const { examine } = await import("../examine.ts");
    const findings = await examine();
    for (const { ok, says } of findings) console.log(`${ok ? "ok " : "FIX"}  ${oneLine(says)}`);
    const faults = findings.filter(({ ok }) => !ok).length;
    if (faults > 0) throw new UserError(`Found ${counted(faults, "thing")} to fix: see the lines marked FIX.`);
  });
