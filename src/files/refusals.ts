import { UserError } from "../user-error.ts";

export const empty = (name: string): UserError =>
  new UserError(`${name} is empty: check that it was saved or downloaded in full.`);

export const damaged = (name: string): UserError =>
  new UserError(`${name} is damaged, or is not the kind of file that its name says: save or download it again.`);

export const locked = (name: string): UserError =>
  new UserError(`${name} is encrypted: save a new copy without a password.`);

export const badRow = (name: string, row: number, fault: string): UserError =>
  new UserError(`Row ${row} of ${name} ${fault}.`);

export const noSentences = (name: string): UserError =>
  new UserError(`${name} has no sentences: fill in its text column, below the header.`);
