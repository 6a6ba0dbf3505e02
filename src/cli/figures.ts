export const whole = (count: number): string => count.toLocaleString("en");

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${whole(count)} ${count === 1 ? noun : plural}`;
