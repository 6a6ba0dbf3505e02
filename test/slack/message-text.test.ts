import { expect, test } from "vitest";
import { readMessage } from "../../src/slack/message-text.ts";

const section = (...elements) => ({ type: "rich_text_section", elements });
const text = (words, style?) => ({ type: "text", text: words, style });

test.each([
  ["<@UBOT> R&amp;D, &lt;5 years &amp;lt;", "R&D, <5 years &lt;"],
  ["*Skills*\n• _Python_, `SQL` and ~Perl~, *_both_*", "Skills\n• Python, SQL and Perl, both"],
  ["snake_case_name and 2*3*4", "snake_case_name and 2*3*4"],
  [
    "<http://ASP.NET|ASP.NET>, <https://example.com>, <mailto:a@example.com>",
    "ASP.NET, https://example.com, a@example.com",
  ],
  ["<!here> ask <@U1> in <#C1|hiring> or <!subteam^S1>", "@here ask @someone in #hiring or @group"],
  ["&gt; Quoted :rocket: at 9:30:00", "Quoted  at 9:30:00"],
])("mrkdwn %j reads as %j", (mrkdwn, expected) => {
  expect(readMessage({ text: mrkdwn }, "UBOT").text).toBe(expected);
});

test("rich text gives its paragraphs, lists, quotes and code as lines", () => {
  const elements = [
    section({ type: "user", user_id: "UBOT" }, text(" "), text("Skills", { bold: true }), text("\n")),
    {
      type: "rich_text_list",
      style: "ordered",
      elements: [section(text("C++ & *nix")), section({ type: "emoji", name: "x" }, text("Go"))],
    },
    { type: "rich_text_quote", elements: [{ type: "link", url: "http://Node.js", text: "Node.js" }] },
    { type: "rich_text_preformatted", elements: [text("a <b>")] },
  ];
  const message = { text: "a shortened copy", blocks: [{ type: "rich_text", elements }] };
  expect(readMessage(message, "UBOT").text).toBe("Skills\n• C++ & *nix\n• Go\nNode.js\na <b>");
});

test("another app's message is read from its sections", () => {
  const blocks = [
    { type: "header", text: { type: "plain_text", text: "Welder" } },
    { type: "section", text: { type: "mrkdwn", text: "*Duties*\nWeld &amp; grind." } },
    { type: "divider" },
  ];
  expect(readMessage({ text: "New job", blocks }, "UBOT").text).toBe("Welder\nDuties\nWeld & grind.");
});
