import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** The parts of an app manifest that decide what the app may do, what it is sent and how. */
export interface Manifest {
  features: {
    bot_user: { display_name: string };
    shortcuts?: { name: string; callback_id: string }[];
    slash_commands?: { command: string; description: string; usage_hint?: string; url?: string }[];
  };
  oauth_config: { scopes: { bot: string[] } };
  settings: {
    event_subscriptions: { bot_events: string[]; request_url?: string };
    interactivity?: { request_url?: string };
    socket_mode_enabled?: boolean;
  };
}

export function readManifest(): Manifest {
  return parse(readFileSync(new URL("../../manifest.yml", import.meta.url), "utf8"));
}

/** Opens Slack's "create an app" page with the manifest filled in: for HTTP mode if `requestUrl` is given. */
export function createAppLink(requestUrl?: string): string {
  const manifest = readManifest();
  if (requestUrl) {
    const { settings, features } = manifest;
    settings.socket_mode_enabled = false;
    settings.event_subscriptions.request_url = requestUrl;
    settings.interactivity = { ...settings.interactivity, request_url: requestUrl };
    for (const command of features.slash_commands ?? []) command.url = requestUrl;
  }
  return `https://api.slack.com/apps?new_app=1&manifest_json=${encodeURIComponent(JSON.stringify(manifest))}`;
}
