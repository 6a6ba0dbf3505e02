import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MODES, openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE } from "../support/postings.ts";
import { describeWithRealData, realData } from "../support/real-data.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

describe.each(MODES)("in %s mode", (mode) => {
  test("a sentence is labelled, corrected, reported on and corrected back", async () => {
    const office = await openOffice({ mode });
    const { recruiter } = office;
    const [card] = await office.ask(recruiter, DEGREE);
    const atFirst = visibleText(card);
    expect(atFirst).toContain(DEGREE);
    expect(atFirst).toMatch(/:mortar_board: Education · \d+% sure\nBecause of “/);
    expect(atFirst).toContain(":no_entry_sign: None of these");

    await office.react(recruiter, card, "clipboard");
    expect(visibleText(card)).toContain(":clipboard: Requirement · corrected from Education by 1 vote");
    expect(visibleText(card)).toContain("Learnt: +1 under Requirement for each of its words");
    expect(learntState(office.workspace).counts).toContainEqual({ feature: "nursing", label: "Requirement", count: 1 });

    const [again] = await office.ask(office.manager, DEGREE.toUpperCase());
    expect(visibleText(again)).toContain(":clipboard: Requirement");
    const [report] = await office.command(recruiter, "/nb-stats");
    expect(visibleText(report)).toContain("1 vote from 1 person on 1 sentence: 1 correction");

    await office.unreact(recruiter, card, "clipboard");
    expect(visibleText(card)).toBe(atFirst);
    expect(visibleText(again)).toContain(":mortar_board: Education ·");
    expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
    expect(office.logs.filter(({ level }) => level > 30)).toEqual([]);
  });

  test("a mention gets a digest and three cards in its thread, and a vote updates both", async () => {
    const office = await openOffice({ mode });
    const { recruiter, manager, hiring } = office;
    const paste = recruiter.say(`@jobsift ${CHEF_POSTING}`, { channel: hiring });
    await office.settle();
    const [digest, ...cards] = manager.replies(paste);
    expect(cards).toHaveLength(3);
    expect(visibleText(digest)).toMatch(/^Head Chef\n/);

    const [sentence] = visibleText(cards[0]).split("\n");
    await office.react(manager, cards[0], "mortar_board");
    const education = visibleText(digest).split(":mortar_board: Education\n")[1].split(/\n:/)[0];
    expect(education).toContain(sentence);
    expect(education).toContain("✓ voted");
  });
});

describeWithRealData("real postings", () => {
  test.each(MODES)("are pasted, labelled, corrected, corrected back and reported on in %s mode", async (mode) => {
    const office = await openOffice({ mode, speed: 1000 });
    const { recruiter } = office;
    const lines = readFileSync(realData("postings", "labelled.jsonl"), "utf8").trim().split("\n");
    const postings = lines.filter((_, at) => at % 4 === MODES.indexOf(mode)).map((line) => JSON.parse(line).text);

    const answers = [];
    for (const text of postings) answers.push(await office.ask(recruiter, text));
    const atFirst = answers.map(([digest]) => visibleText(digest));
    for (const [digest, card] of answers) {
      expect(visibleText(digest)).toMatch(/:(dart|clipboard|wrench): \w+ \d+/);
      await office.react(recruiter, card, "handshake");
      expect(visibleText(card)).toMatch(/:handshake: SoftSkill · (corrected|confirmed)/);
    }
    const [report] = await office.command(recruiter, "/nb-stats");
    expect(visibleText(report)).toContain(`${postings.length} votes from 1 person`);

    for (const [, card] of answers.toReversed()) await office.unreact(recruiter, card, "handshake");
    expect(answers.map(([digest]) => visibleText(digest))).toEqual(atFirst);
    expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
  });
});
