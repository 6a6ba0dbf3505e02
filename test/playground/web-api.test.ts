import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readManifest } from "../../src/slack/manifest.ts";
import { visibleText } from "../support/visible-text.ts";
import { clientOf, openSlack, openSlackWithApp } from "./scratch-app.ts";

const plain = (text) => ({ type: "plain_text", text });
const section = (text, more = {}) => ({ type: "section", text: plain(text), ...more });
const button = (action_id) => ({ type: "button", action_id, text: plain("Go") });
const options = (count) => Array.from({ length: count }, (_, i) => ({ text: plain(`${i}`), value: `${i}` }));

function manifestWithout(scope) {
  const manifest = readManifest();
  manifest.oauth_config.scopes.bot = manifest.oauth_config.scopes.bot.filter((other) => other !== scope);
  return manifest;
}

describe("tokens and scopes", () => {
  test("auth.test names the bot and its scopes", async () => {
    const { client } = await openSlack();
    const answer = await client.auth.test();
    expect(answer).toMatchObject({ team_id: "TLOCAL", user_id: "UBOT", bot_id: "BBOT" });
    expect(answer.response_metadata.scopes).toEqual(readManifest().oauth_config.scopes.bot);
  });

  test("a wrong token, a token of the wrong type and a missing scope are refused", async () => {
    const { slack, client, first } = await openSlack({ manifest: manifestWithout("chat:write") });
    await expect(clientOf(slack, "xoxb-wrong").auth.test()).rejects.toThrow("invalid_auth");
    await expect(client.apps.connections.open()).rejects.toThrow("not_allowed_token_type");
    await expect(client.chat.postMessage({ channel: first.dm, text: "Hi" })).rejects.toThrow("missing_scope");
  });
});

describe("messages", () => {
  test.each([
    ["51 blocks", Array(51).fill({ type: "divider" }), "invalid_blocks"],
    ["a long section", [section("x".repeat(3001))], "invalid_blocks"],
    ["empty text", [section("")], "invalid_blocks"],
    ["a long header", [{ type: "header", text: plain("x".repeat(151)) }], "invalid_blocks"],
    ["a repeated block id", [section("a", { block_id: "b" }), section("b", { block_id: "b" })], "invalid_blocks"],
    ["a repeated action id", [{ type: "actions", elements: [button("a"), button("a")] }], "invalid_blocks"],
    [
      "six overflow options",
      [section("a", { accessory: { type: "overflow", options: options(6) } })],
      "invalid_blocks",
    ],
    ["too much in all", Array(4).fill(section("x".repeat(3000))), "msg_blocks_too_long"],
  ])("with %s are refused", async (_name, blocks, error) => {
    const { client, first } = await openSlack();
    await expect(client.chat.postMessage({ channel: first.dm, text: "Hi", blocks })).rejects.toThrow(error);
    expect(first.messages()).toEqual([]);
  });

  test("go only where the bot is a member", async () => {
    const { slack, client, first } = await openSlack();
    const post = (channel) => client.chat.postMessage({ channel, text: "Hi" });
    const open = slack.addChannel("general", [first], { withBot: false });
    const closed = slack.addChannel("board", [first], { withBot: false, isPrivate: true });
    await expect(post(open)).rejects.toThrow("not_in_channel");
    await expect(post(closed)).rejects.toThrow("channel_not_found");
    expect((await post(first.id)).channel).toBe(first.dm);
  });

  test("lose their blocks when updated with text alone, and cannot be updated once deleted", async () => {
    const { client, first } = await openSlack();
    const { channel, ts } = await client.chat.postMessage({ channel: first.dm, text: "Hi", blocks: [section("Old")] });
    await client.reactions.add({ channel, timestamp: ts, name: "dart" });
    await expect(client.reactions.add({ channel, timestamp: ts, name: "dart" })).rejects.toThrow("already_reacted");
    const { message } = await client.reactions.get({ channel, timestamp: ts });
    expect(message).toMatchObject({ blocks: [section("Old")], reactions: [{ name: "dart", users: ["UBOT"] }] });

    await client.chat.update({ channel, ts, text: "New" });
    expect(first.messages().map(visibleText)).toEqual(["New"]);
    await client.chat.delete({ channel, ts });
    await expect(client.chat.update({ channel, ts, text: "Newer" })).rejects.toThrow("message_not_found");
  });

  test("are limited in each channel, with a time to wait", async () => {
    const { client, first, second } = await openSlack({ speed: 0.01 });
    const post = (channel) => client.chat.postMessage({ channel, text: "Hi" });
    for (let sent = 0; sent < 4; sent++) await post(first.dm);
    await expect(post(first.dm)).rejects.toMatchObject({ retryAfter: 1 });
    await expect(post(second.dm)).resolves.toMatchObject({ ok: true });
  });

  test("can be stored while their answer is lost", async () => {
    const { slack, client, first } = await openSlack();
    slack.intercept = (_call, perform) => perform() && "drop";
    await expect(client.chat.postMessage({ channel: first.dm, text: "Hi" })).rejects.toThrow();
    expect(first.messages().map(visibleText)).toEqual(["Hi"]);
  });
});

describe("typed text", () => {
  test("is encoded as Slack's composer would", async () => {
    const { slack, first } = await openSlack();
    slack.addChannel("hiring", [first]);
    const message = first.say("@jobsift see https://example.com/?a&b, #hiring or jobs@example.com\n• C# & <SQL>");
    expect(message.text).toBe(
      "<@UBOT> see <https://example.com/?a&amp;b>, <#CHIRING> or <mailto:jobs@example.com|jobs@example.com>\n" +
        "• C# &amp; &lt;SQL&gt;",
    );
    expect(message.blocks[0].elements.map(({ type }) => type)).toEqual(["rich_text_section", "rich_text_list"]);
  });

  test("reads back as it was typed", async () => {
    const { first } = await openSlack();
    const word = fc.constantFrom("R&D", "<b>", "&amp;", "*5+*", ":dart:", "a@b.co", "@nobody", "https://a.b/c", "é");
    const line = fc.tuple(fc.constantFrom("", "• "), fc.array(word, { minLength: 1 }));
    const typed = fc
      .array(line, { minLength: 1 })
      .map((lines) => lines.map(([mark, words]) => mark + words.join(" ")).join("\n"));
    fc.assert(fc.property(typed, (text) => void expect(visibleText(first.say(text))).toBe(text)));
  });
});

describe("files", () => {
  test("that the bot uploads reach the thread, and nobody outside it", async () => {
    const { client, first, second } = await openSlack();
    const parent = first.say("Label this");
    const file = Buffer.from("text\nRésumé\n");
    await client.files.uploadV2({ channel_id: first.dm, thread_ts: parent.ts, filename: "out.csv", file });

    const [info] = first.replies(parent)[0].files;
    expect(Buffer.from(first.download(info))).toEqual(file);
    expect(() => second.download(info)).toThrow("file_not_found");
  });

  test("come as a login page without the token", async () => {
    const { slack, first } = await openSlack();
    const [{ url_private }] = first.say("", { files: [{ name: "job.txt", bytes: Buffer.from("Nurse") }] }).files;
    const refused = await fetch(url_private);
    const allowed = await fetch(url_private, { headers: { authorization: `Bearer ${slack.botToken}` } });
    expect([refused.status, await refused.text()]).toEqual([200, expect.stringContaining("Sign in")]);
    expect(await allowed.text()).toBe("Nurse");
  });
});

test("a person's public channels come in pages", async () => {
  const { slack, client, first, second } = await openSlack();
  const joined = ["a", "b", "c"].map((name) => slack.addChannel(name, [first]));
  slack.addChannel("board", [first], { isPrivate: true });
  slack.addChannel("other", [second]);
  const pages = [];
  for await (const page of client.paginate("users.conversations", { user: first.id, limit: 2 })) {
    pages.push(page.channels.map(({ id }) => id));
  }
  expect(pages).toEqual([joined.slice(0, 2), joined.slice(2)]);
});

test("a trigger id expires after three seconds", async () => {
  const { app, client, first } = await openSlackWithApp("socket");
  let trigger_id = "";
  app.command("/nb-stats", async ({ ack, command }) => {
    trigger_id = command.trigger_id;
    await ack();
  });
  await first.command("/nb-stats");
  vi.setSystemTime(Date.now() + 3001);
  onTestFinished(() => void vi.useRealTimers());

  const view = { type: "modal", title: plain("Review"), blocks: [] };
  await expect(client.views.open({ trigger_id, view })).rejects.toThrow("expired_trigger_id");
});
