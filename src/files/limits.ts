import { UserError } from "../user-error.ts";

const MB = 1024 * 1024;

export const MAX_UPLOAD_BYTES = 20 * MB;
export const MAX_UNPACKED_BYTES = 200 * MB;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MB)} MB`;

export function checkFileSize(name: string, size: number): void {
  if (size <= MAX_UPLOAD_BYTES) return;
  throw new UserError(
    `${name} is over the limit of ${inMegabytes(MAX_UPLOAD_BYTES)}: split it, or give a long table to the jobsift command as a plain CSV file.`,
  );
}
