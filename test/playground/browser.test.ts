import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { SAMPLES } from "../../src/playground/samples.ts";
import { runPlayground } from "./run-playground.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
if (!executablePath) console.warn("Skipped the playground's browser tests: there is no Chromium on PATH.");

const SENTENCE = SAMPLES["One sentence"];
const button = (within, name) => within.getByRole("button", { name, exact: true });
const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join("\n"));
const botMessages = (within) => within.getByRole("article", { name: "Message from jobsift" });

async function react(message, name) {
  await button(message, "+ React").click();
  await button(message.getByRole("group", { name: "Reactions" }), name).click();
}

describe.skipIf(!executablePath)("in a browser", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser.close());

  /** Opens the page. The test fails if it logs an error or asks anything of another address. */
  async function visit({ width = 1280, ...options } = {}) {
    const playground = await runPlayground(options);
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().startsWith("Failed to load") || faults.push(line.text()));
    page.on("request", (request) => request.url().startsWith(playground.url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(playground.url);
    const main = page.getByRole("main");
    return {
      ...playground,
      page,
      main,
      thread: page.getByRole("complementary"),
      dialog: page.getByRole("dialog"),
      open: (name) => page.getByRole("navigation").getByRole("button", { name }).click(),
      actAs: (name) => page.getByRole("radio", { name }).check(),
      async say(text) {
        await main.getByRole("textbox").fill(text);
        await main.getByRole("textbox").press("Enter");
      },
    };
  }

  test("a posting is sifted, corrected, corrected back, downloaded and deleted", async () => {
    const { page, main, thread, dialog } = await visit();
    await button(main, "Nurse").click();
    const digest = botMessages(main);
    await textOf(digest).toMatch(/At least 2 years of experience.*🎯 Responsibility.*Administer medication/s);
    expect(await digest.innerText()).not.toMatch(/:[a-z_]+:|\*/);

    const card = botMessages(thread).nth(1);
    await react(card, "None of these");
    await textOf(card).toMatch(/None of these · corrected from \w+ by 1 vote/);
    await card.getByRole("button", { name: "None of these", pressed: true }).click();
    await textOf(card).not.toContain("corrected");

    await button(digest, "Relabel").click();
    const row = dialog.locator(".block", { hasText: "Administer medication" });
    await row.getByRole("combobox").selectOption({ label: "🔧 Skill" });
    await textOf(row).toContain("✓ 1 vote");
    await button(dialog, "Done").click();
    await textOf(digest).toMatch(/🔧 Skill\n[^🤝]*Administer medication/u);

    await digest.getByRole("combobox", { name: "Download" }).selectOption({ label: "CSV" });
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link").click()]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(/Administer medication.*Skill/);

    await button(digest, "Delete").click();
    await button(dialog, "Delete").click();
    await textOf(botMessages(page)).not.toContain("Administer medication");
  });

  test("Home reviews and undoes votes, and /nb-stats reports and shares", async () => {
    const { page, main, dialog, open, say, actAs } = await visit();
    await button(main, "Data engineer").click();
    await botMessages(main).waitFor();
    await button(main, "Home").click();
    await button(main, "Review sentences").click();
    await button(dialog, "🔧 Skill").click();
    await textOf(dialog).toContain("Sentence 2 of");
    await page.keyboard.press("Escape");
    await button(main, "Undo").click();
    await expect.poll(() => button(main, "Undo").count()).toBe(0);

    await open("# hiring");
    await say("/nb-stats");
    await main.getByRole("img", { name: /F1 by class/ }).waitFor();
    await actAs("Teammate");
    await textOf(botMessages(main)).toBe("");
    await actAs("You");
    await main.getByRole("button", { name: "Share" }).click();
    await actAs("Teammate");
    await textOf(botMessages(main)).toContain("held-out sentences");
  });

  test("two people vote in a channel, and neither sees the other's DM", async () => {
    const { page, main, thread, open, actAs } = await visit();
    await button(main, "Nurse").click();
    await open("# hiring");
    await button(main, "One sentence").click();
    await react(botMessages(thread), "Skill");
    await textOf(thread).toContain("by 1 vote");
    await actAs("Teammate");
    await thread.getByRole("button", { name: "Skill", exact: true, pressed: false }).waitFor();
    await react(botMessages(thread), "Education");
    await textOf(thread).toContain("Disputed");

    await open("jobsift");
    await button(main, "Home").click();
    await textOf(main).toContain(SENTENCE);
    expect(await page.locator("body").innerText()).not.toContain("Surgical Ward");
  });

  test("the shortcut and uploads are answered in the DM", async () => {
    const { page, main, open } = await visit();
    await open("# general");
    await button(main, "Sift this posting").click();
    await open("jobsift new");
    await textOf(botMessages(main)).toContain("plan the weekly rota");

    const file = { name: "electrician.txt", mimeType: "text/plain", buffer: Buffer.from(SAMPLES.Electrician) };
    await main.locator("input[type=file]").setInputFiles(file);
    await button(main, "Send").click();
    await textOf(botMessages(page)).toContain("At least 3 years of experience");
  });

  test("pasted markup stays text, through an edit and until the message is deleted", async () => {
    const { page, main, dialog, say } = await visit();
    const markup = "Know <img src=x onerror=alert(1)>, <b>JS</b> &amp; *CSS*";
    await say(markup);
    const mine = main.getByRole("article", { name: "Message from You" });
    await textOf(mine).toContain(markup);
    await textOf(botMessages(main)).toContain(markup);
    await button(main, "Home").click();
    await textOf(main).toContain(markup);
    expect(await page.locator("img").count()).toBe(0);

    await button(main, "Messages").click();
    await button(mine, "Edit").click();
    expect(await dialog.getByRole("textbox").inputValue()).toBe(markup);
    await dialog.getByRole("textbox").fill(SENTENCE);
    await button(dialog, "Save").click();
    await textOf(botMessages(main)).toContain(SENTENCE);
    await button(mine, "Delete").click();
    await textOf(main.getByRole("article")).not.toContain(SENTENCE);
  });

  test("a mistyped command is explained and kept", async () => {
    const { page, main, say } = await visit();
    await say("/nb-stast");
    await textOf(page.getByRole("alert")).toContain("Try /nb-stats");
    expect(await main.getByRole("textbox").inputValue()).toBe("/nb-stast");
  });

  test("a card is corrected by keyboard alone, and the vote outlives a restart", async () => {
    const { page, main, cli, url, stop } = await visit();
    async function tabTo(target, key = "Tab") {
      for (let presses = 0; presses < 40; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await page.keyboard.press(key);
      }
      throw new Error(`The keyboard does not reach ${target}`);
    }
    await tabTo(main.getByRole("textbox"));
    await page.keyboard.type(`${SENTENCE}\n`);
    await tabTo(button(botMessages(main), "+ React"), "Shift+Tab");
    await page.keyboard.press("Enter");
    await tabTo(button(main.getByRole("group", { name: "Reactions" }), "Education"));
    await page.keyboard.press("Enter");
    await textOf(botMessages(main)).toContain("Education · corrected");

    await stop();
    await textOf(page.getByRole("alert")).toContain("has stopped");
    await runPlayground({ cli, env: { PORT: new URL(url).port } });
    await textOf(page.getByRole("alert")).toBe("");
    await button(main, "One sentence").click();
    await textOf(botMessages(main)).toMatch(/Education · \w+.* by 1 vote/);
  });

  test("a very long posting is paged, and fits a phone", async () => {
    const { page, main, say } = await visit({ width: 375 });
    const duties = Array.from({ length: 150 }, (_, at) => `• Prepare and review the monthly report for region ${at}.`);
    await say(["Responsibilities", `• Maintain ${"very".repeat(60)} long words.`, ...duties].join("\n"));
    await button(main, "Next").click();
    await textOf(botMessages(main)).toContain("Page 2 of");
    await button(main, "Previous").click();
    await textOf(botMessages(main)).toContain("Page 1 of");

    const tooWide = (elements) => elements.filter((element) => element.scrollWidth > element.clientWidth).length;
    expect(await page.locator("html, .messages").evaluateAll(tooWide)).toBe(0);
  });
});
