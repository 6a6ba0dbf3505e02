import { expect, test } from "vitest";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE, DUTY } from "../support/postings.ts";
import { docxOf, pdfOf } from "../support/sample-files.ts";
import { visibleText } from "../support/visible-text.ts";

const file = (name, content) => ({ files: [{ name, bytes: Buffer.from(content) }] });
const LINES = CHEF_POSTING.replaceAll("• ", "- ").split("\n");
const PLANNING = ":dart: Responsibility\n• Plan seasonal menus and cost every dish.";

test("each kind of document gets a digest under its own name", async () => {
  const office = await openOffice();
  const documents = {
    "chef.txt": CHEF_POSTING,
    "chef.md": LINES.join("\n").replace("Responsibilities", "## Responsibilities"),
    "chef.html": LINES.map((line) => `<p>${line}</p>`).join(""),
    "chef.docx": docxOf(LINES),
    "chef.pdf": pdfOf(LINES),
  };
  for (const [name, content] of Object.entries(documents)) {
    const [digest] = await office.ask(office.recruiter, "Have a look at this one.", file(name, content));
    expect(visibleText(digest).split("\n")[0]).toBe(name);
    expect(visibleText(digest)).toContain(PLANNING);
  }
});

test("a snippet is read as text whatever its title", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const [payload] = slack.events.withhold(() => recruiter.say("", file("Chef for ASP.NET", CHEF_POSTING)));
  payload.event.files[0].mode = "snippet";
  const [digest] = await office.answersTo(recruiter, () => slack.events.deliver(payload));
  expect(visibleText(digest)).toContain(PLANNING);
});

test("a file in a shared channel, of which the event has only a stub, is read too", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const channel = slack.addChannel("agency", [recruiter, slack.person("UAGENCY", { outsider: true })]);
  const [digest] = await office.ask(recruiter, "@jobsift", { channel, ...file("chef.txt", CHEF_POSTING) });
  expect(visibleText(digest)).toContain(PLANNING);
});

test("a table comes back labelled", async () => {
  const office = await openOffice();
  const [answer] = await office.ask(office.recruiter, "", file("crm.csv", `id;Sentence\n1;${DEGREE}\n2;${DUTY}\n`));
  expect(visibleText(answer)).toBe("I labelled 2 rows: see the last two columns.\ncrm-labelled.csv");
  const table = new TextDecoder().decode(office.recruiter.download(answer.files[0]));
  expect(table).toMatch(/predicted.confidence\r?\n1.*Education.*\r?\n2.*Responsibility/);
});

test.each([
  ["photo.png", "not a picture", "photo.png is not a supported kind of file"],
  ["broken.docx", "not a zip", "broken.docx is damaged"],
  ["scan.pdf", pdfOf([]), "scan"],
  ["prices.csv", "item,price\ntea,2\n", "column"],
  ["long.txt", "Inspect the pumps. ".repeat(11_000), "200,000 characters"],
  ["huge.pdf", Buffer.alloc(21 * 1024 * 1024), "over the limit of 20 MB"],
])("%s is refused with the cause", async (name, content, cause) => {
  const office = await openOffice();
  const answers = await office.ask(office.recruiter, "", file(name, content));
  expect(answers.map(visibleText)).toEqual([expect.stringContaining(cause)]);
});

test.each(["chef.txt", "chef.html"])(
  "Slack's login page in place of %s is named, and nothing is labelled",
  async (name) => {
    const office = await openOffice();
    const loginPage = { headers: { "content-type": "text/html" }, body: "<html><body>Sign in to Slack</body></html>" };
    office.interfere(({ method }, perform) => (method === "download" ? loginPage : perform()));
    const answers = await office.ask(office.recruiter, "", file(name, CHEF_POSTING));
    expect(answers.map(visibleText)).toEqual([expect.stringContaining("login page")]);
  },
);

test("the token is sent to no host but Slack's", async () => {
  const [office, stranger] = [await openOffice(), await openOffice()];
  const { slack, recruiter } = office;
  const [payload] = slack.events.withhold(() => recruiter.say("", file("chef.txt", CHEF_POSTING)));
  payload.event.files[0].url_private = new URL("/files/F1", stranger.slack.apiUrl).href;
  const answers = await office.answersTo(recruiter, () => slack.events.deliver(payload));
  expect(answers.map(visibleText)).toEqual([expect.stringContaining("kept outside Slack")]);
  expect(stranger.calls.filter(({ method }) => method === "download")).toEqual([]);
});

test("deleting an uploaded file forgets its posting", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const paste = recruiter.say("", file("chef.txt", CHEF_POSTING));
  await office.settle();
  const message = { ...paste, files: [{ id: paste.files[0].id, mode: "tombstone" }] };
  await slack.events.deliver(
    slack.events.wrap({ type: "message", subtype: "message_changed", channel: paste.channel, message }),
  );
  await office.settle();
  expect(recruiter.messages()).toEqual([paste]);
});
