/** Something that Slack would not allow. `code` is Slack's own name for the error. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly details: string[] = [],
  ) {
    super([code, ...details].join(": "));
  }
}

export function refuse(code: string, ...details: string[]): never {
  throw new Refusal(code, details);
}
