import { expect, test } from "vitest";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { titleOf } from "../../src/posting/title.ts";

test.each([
  ["We make cheese.\nJob title: Affineur\nTurn the wheels.", "Affineur"],
  ["Position: Site Manager | Location: Leeds\nRun the site.", "Site Manager"],
  ["Job Title\n\nNight Porter\n\nLock the doors.", "Night Porter"],
  ["Teacher of Maths (KS3-KS5)\nWe are seeking a Tutor too.", "Teacher of Maths (KS3-KS5)"],
  ["About the job\nWarehouse operative\nPick orders.", "Warehouse operative"],
  ["We bake. We are seeking a calm, capable Head Baker to join us.", "Head Baker"],
  ["The trust is looking for an experienced Director of Finance.", "Director of Finance"],
  ["We're hiring a talented dental hygienist who likes people.", "Dental hygienist"],
  ["We mend roads. The Site Manager will run two crews.", "Site Manager"],
  ["As a Midlands leader in tiles, we keep growing.", undefined],
  ["We want to hire an able and Qualified Health and Safety Officer.", "Qualified Health and Safety Officer"],
  ["Position: Full time\nFree parking", undefined],
  ["Role: You will report to the manager\nFree parking", undefined],
  ["Acme Holdings\nAre you looking for a new challenge?", undefined],
  ["Support the store manager\nCount the stock", undefined],
  ["Requirements\nRegistered Nurse\nOwn car", undefined],
])("the title of %j is %s", (text, title) => expect(titleOf(splitPosting(text))).toBe(title));
