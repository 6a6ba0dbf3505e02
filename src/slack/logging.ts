import { LogLevel, type Logger as SdkLogger } from "@slack/web-api";
import type { Logger } from "pino";

/** The SDK's debug lines hold whole payloads, and its further arguments whole errors, so neither is passed on. */
export function sdkLogger(logger: Logger): SdkLogger {
  const sdk = logger.child({ from: "sdk" });
  const ignore = (): void => {};
  return {
    debug: ignore,
    info: ignore,
    warn: (message: unknown) => sdk.warn(String(message)),
    error: (message: unknown) => sdk.error(String(message)),
    getLevel: () => LogLevel.WARN,
    setLevel: ignore,
    setName: ignore,
  };
}

/** Where an error came from, without its message, which may quote what someone wrote. */
export function loggable(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).trim();
  return { type: error.name, code: (error as NodeJS.ErrnoException).code, stack: frames };
}
