import { describe, expect, test } from "vitest";
import { blockShowing, visibleText } from "../support/visible-text.ts";
import { openSlackWithApp } from "./scratch-app.ts";

const plain = (text) => ({ type: "plain_text", text });
const button = (text) => ({ type: "button", action_id: "go", text: plain(text) });
const menuRow = (text) => ({
  type: "section",
  text: plain(text),
  accessory: { type: "static_select", action_id: "pick", options: [{ text: plain("Pick me"), value: text }] },
});

describe.each(["socket", "http"])("an app in %s mode", (mode) => {
  test("is sent DMs, edits, reactions, deletions and its own replies", async () => {
    const { first, client, events } = await openSlackWithApp(mode);
    const message = first.say("R&D <b>");
    first.edit(message, "Sales");
    first.react(message, "dart");
    first.unreact(message, "dart");
    first.remove(message);
    await client.chat.postMessage({ channel: first.id, text: "Hello" });

    await expect.poll(events).toHaveLength(6);
    expect(events().sort((a, b) => a.event_ts.localeCompare(b.event_ts))).toMatchObject([
      { type: "message", channel_type: "im", channel: first.dm, user: "U1", text: "R&amp;D &lt;b&gt;" },
      { subtype: "message_changed", message: { ts: message.ts, text: "Sales" } },
      { type: "reaction_added", reaction: "dart", item: { channel: first.dm, ts: message.ts } },
      { type: "reaction_removed", reaction: "dart" },
      { subtype: "message_deleted", deleted_ts: message.ts },
      { type: "message", bot_id: "BBOT", text: "Hello" },
    ]);
  });

  test("is sent only mentions from a channel, and nothing from one that it is not in", async () => {
    const { slack, first, events } = await openSlackWithApp(mode);
    const absent = slack.addChannel("general", [first], { withBot: false });
    const channel = slack.addChannel("hiring", [first]);
    first.react(first.say("@jobsift hello?", { channel: absent }), "dart");
    first.say("Not for the bot", { channel });
    first.edit(first.say("@jobsift hello", { channel }), "@jobsift goodbye");

    await slack.events.settled();
    await expect
      .poll(() =>
        events()
          .map(({ text }) => text)
          .sort(),
      )
      .toEqual(["<@UBOT> goodbye", "<@UBOT> hello"]);
  });

  test("is sent a stub of a file in a shared channel", async () => {
    const { slack, received, client } = await openSlackWithApp(mode);
    const outsider = slack.person("U9", { outsider: true });
    const channel = slack.addChannel("agency", [outsider]);
    outsider.say("@jobsift", { channel, files: [{ name: "nurse.txt", bytes: Buffer.from("Care") }] });

    await expect.poll(() => received).toHaveLength(1);
    const [stub] = received[0].event.files;
    expect(received[0].is_ext_shared_channel).toBe(true);
    expect(stub).toEqual({ id: stub.id, file_access: "check_file_info" });
    expect((await client.files.info({ file: stub.id })).file).toMatchObject({ name: "nurse.txt", size: 4 });
    await expect(outsider.command("/nb-stats", { channel })).rejects.toThrow("unknown_command");
  });

  test("is sent an event again until it acknowledges, and then no more", async () => {
    const { slack, app, first, received } = await openSlackWithApp(mode, { ackTimeout: 400 });
    const processEvent = app.processEvent.bind(app);
    app.processEvent = async (event) => (event.retryNum >= 2 ? processEvent(event) : undefined);
    const [payload] = slack.events.withhold(() => first.say("Hello"));

    expect(await slack.events.deliver(payload)).toBe(true);
    await expect.poll(() => received).toMatchObject([{ event_id: payload.event_id, retry: 2 }]);
  });

  test("answers a command privately where it is not a member, five times at most", async () => {
    const { slack, app, first, second } = await openSlackWithApp(mode);
    const channel = slack.addChannel("general", [first, second], { withBot: false });
    let respond = null;
    app.command("/nb-stats", async (args) => {
      respond = args.respond;
      await args.ack(`You asked for ${args.command.text}`);
    });
    await first.command("/nb-stats words", { channel });
    for (let use = 0; use < 5; use++) await respond({ text: "Shared", response_type: "in_channel" });

    await expect(respond("Once more")).rejects.toThrow();
    expect(first.ephemerals(channel).map(visibleText)).toEqual(["You asked for words"]);
    expect(second.timeline(channel).map(visibleText)).toEqual(Array(5).fill("Shared"));
  });

  test("replaces and deletes an ephemeral message from its button", async () => {
    const { app, client, first } = await openSlackWithApp(mode);
    const blocks = (text) => [{ type: "actions", elements: [button(text)] }];
    app.action("go", async ({ ack, respond, action }) => {
      await respond(action.text.text === "Next" ? { blocks: blocks("Close") } : { delete_original: true });
      await ack();
    });
    await client.chat.postEphemeral({ channel: first.dm, user: first.id, text: "Hint", blocks: blocks("Next") });

    await first.press(first.ephemerals()[0], "Next");
    expect(first.ephemerals().map(visibleText)).toEqual(["[Close]"]);
    await first.press(first.ephemerals()[0], "Close");
    expect(first.ephemerals()).toEqual([]);
  });

  test("opens one modal from a shortcut and updates it from a menu", async () => {
    const { app, client, first } = await openSlackWithApp(mode);
    const modal = (...blocks) => ({ type: "modal", title: plain("Review"), blocks });
    let trigger_id = "";
    app.shortcut("sift_message", async ({ ack, shortcut }) => {
      trigger_id = shortcut.trigger_id;
      await client.views.open({ trigger_id, view: modal(menuRow("One"), menuRow(shortcut.message.text)) });
      await ack();
    });
    app.action("pick", async ({ ack, body, action }) => {
      const done = { type: "header", text: plain(`Chose ${action.selected_option.value}`) };
      await client.views.update({ view_id: body.view.id, hash: body.view.hash, view: modal(done) });
      await ack();
    });

    await first.shortcut(first.say("Two"));
    await first.choose(first.modal, "Pick me", blockShowing(first.modal, "Two"));
    expect(visibleText(first.modal)).toBe("Review\nChose Two");
    await expect(client.views.open({ trigger_id, view: modal() })).rejects.toThrow("exchanged_trigger_id");
  });

  test("publishes a Home tab for the person who opened it", async () => {
    const { app, first, second } = await openSlackWithApp(mode);
    app.event("app_home_opened", async ({ client, event }) => {
      const blocks = [{ type: "header", text: plain("Welcome") }];
      await client.views.publish({ user_id: event.user, view: { type: "home", blocks } });
    });
    first.openHome();

    await expect.poll(() => visibleText(first.home)).toBe("Welcome");
    expect(second.home).toBeUndefined();
  });

  test("fails a command that it does not acknowledge", async () => {
    const { first } = await openSlackWithApp(mode, { ackTimeout: 50 });
    await expect(first.command("/nb-stats")).rejects.toThrow("operation_timeout");
  });
});

describe("sockets", () => {
  test("hold events until the app has reconnected", async () => {
    const { slack, first, received } = await openSlackWithApp("socket");
    slack.sockets.drop();
    first.say("While you were away");
    await expect.poll(() => received).toMatchObject([{ retry: 0, event: { text: "While you were away" } }]);
  });

  test("overlap during a refresh, and each event goes to one of them", async () => {
    const { slack, first, events } = await openSlackWithApp("socket", { speed: 1 });
    slack.sockets.refresh();
    await expect.poll(() => slack.sockets.count).toBe(2);
    for (const text of "abcd") first.say(text);

    await slack.events.settled();
    await expect
      .poll(() =>
        events()
          .map(({ text }) => text)
          .sort(),
      )
      .toEqual([..."abcd"]);
  });
});
