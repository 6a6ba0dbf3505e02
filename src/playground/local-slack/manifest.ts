import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** The parts of an app manifest that decide what the app may do and what it is sent. */
export interface Manifest {
  features: {
    bot_user: { display_name: string };
    shortcuts?: { name: string; callback_id: string }[];
    slash_commands?: { command: string; description: string; usage_hint?: string }[];
  };
  oauth_config: { scopes: { bot: string[] } };
  settings: { event_subscriptions: { bot_events: string[] } };
}

export function readManifest(): Manifest {
  return parse(readFileSync(new URL("../../../manifest.yml", import.meta.url), "utf8"));
}
