import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { createAppLink, readManifest } from "../../src/slack/manifest.ts";
import { describeWithRealData, realData } from "../support/real-data.ts";

const manifest = readManifest();
const source = readdirSync("src/slack", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => readFileSync(`src/slack/${name}`, "utf8"))
  .join("\n");
const linked = (url) => JSON.parse(new URL(createAppLink(url)).searchParams.get("manifest_json"));

/** From each method's and event's page at docs.slack.dev. */
const SCOPES = {
  "apps.connections.open": null,
  "auth.test": null,
  "chat.delete": "chat:write",
  "chat.postEphemeral": "chat:write",
  "chat.postMessage": "chat:write",
  "chat.update": "chat:write",
  "files.info": "files:read",
  "files.uploadV2": "files:write",
  "reactions.add": "reactions:write",
  "reactions.get": "reactions:read",
  "users.conversations": "channels:read",
  "users.info": "users:read",
  "views.open": null,
  "views.publish": null,
  "views.update": null,
  app_home_opened: null,
  app_mention: "app_mentions:read",
  app_uninstalled: null,
  "message.im": "im:history",
  reaction_added: "reactions:read",
  reaction_removed: "reactions:read",
  tokens_revoked: null,
  "/nb-stats": "commands",
};

test("the scopes are exactly those that the methods, events and commands in use need", () => {
  const calls = source.matchAll(
    /client\s*\.(?:paginate\("([\w.]+)"|((?:apps|auth|chat|conversations|files|reactions|users|views)\s*\.[\w.]+)\()/g,
  );
  const used = [
    ...[...calls].map((match) => (match[1] ?? match[2]).replace(/\s/g, "")),
    ...manifest.settings.event_subscriptions.bot_events,
    ...manifest.features.slash_commands.map(({ command }) => command),
  ];
  expect(new Set(used)).toEqual(new Set(Object.keys(SCOPES)));
  expect(new Set(manifest.oauth_config.scopes.bot)).toEqual(new Set(Object.values(SCOPES).filter(Boolean)));
});

test("every event, command and shortcut has a listener", () => {
  const { features, settings } = manifest;
  const listeners = source.match(/app\.(event|command|shortcut)\(.*/g).join("\n");
  const names = [
    ...settings.event_subscriptions.bot_events.map((event) => event.split(".")[0]),
    ...features.slash_commands.map(({ command }) => command),
    ...features.shortcuts.map(({ callback_id }) => callback_id),
  ];
  for (const name of names) expect(listeners).toMatch(new RegExp(`["(|]${name}["|)]`));
});

test("people can write to the bot and open its Home", () => {
  expect(manifest.features.app_home).toEqual({
    home_tab_enabled: true,
    messages_tab_enabled: true,
    messages_tab_read_only_enabled: false,
  });
});

test("the link for HTTP mode names the request URL wherever Slack needs it", () => {
  const url = "https://jobsift.example.com/slack/events";
  expect(linked(undefined)).toEqual(manifest);
  expect(linked(url)).toMatchObject({
    features: { slash_commands: [{ url }] },
    settings: {
      socket_mode_enabled: false,
      event_subscriptions: { request_url: url },
      interactivity: { is_enabled: true, request_url: url },
    },
  });
});

describeWithRealData("Slack's manifest schema", () => {
  const path = realData("..", "slack", "manifest.schema.1.0.0.json");
  test.skipIf(!existsSync(path)).each([undefined, "https://jobsift.example.com/slack/events"])(
    "accepts the manifest for %s",
    (url) => {
      const ajv = new Ajv({ strict: false, logger: false });
      ajv.validate(JSON.parse(readFileSync(path, "utf8")), linked(url));
      expect(ajv.errors).toBeNull();
    },
  );
});
