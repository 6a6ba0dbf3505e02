/** A failure that the person can fix. Its message names the cause and the next step, and is shown as it is. */
export class UserError extends Error {
  override readonly name: string = "UserError";
}
