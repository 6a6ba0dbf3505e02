import { numberedDuty } from "../../bench/crashes/stories.ts";

export const DEGREE = "Bachelor's degree in nursing or a related field.";
export const DUTY = "Prepare the monthly budget reports and present them to the board.";

export const CHEF_POSTING = `Head Chef

About us
We are a family-run hotel on the north coast, and we have welcomed guests for over forty years.

Responsibilities
• Plan seasonal menus and cost every dish.
• Lead a kitchen team of nine through lunch and dinner service.
• Order stock and keep waste within budget.
• Train apprentices in safe food handling.

Requirements
• At least 5 years of experience in a professional kitchen.
• Bachelor's degree in culinary arts or hospitality.
• Excellent communication and interpersonal skills at the pass.
• Must be willing to work weekends.
• Knowledge of stock control software is a plus.

Benefits
• We offer dental cover and 28 days of paid holiday.

Our hotel is an equal opportunity employer.`;

/** Different duties, each ending in its own number. */
export function duties(count) {
  return Array.from({ length: count }, (_, n) => numberedDuty(n));
}

export const postingOf = (lines) => `Responsibilities\n${lines.map((line) => `• ${line}`).join("\n")}`;
