import { UserError } from "../user-error.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder: check the path",
  ENOTDIR: "part of it is not a folder: check the path",
  EISDIR: "it is a folder: name a file in it",
  EACCES: "permission is denied: check who owns it and its folder",
  EPERM: "permission is denied: check who owns it and its folder",
  EBUSY: "another program has it open: close it there",
  EROFS: "its disk is read-only: choose another folder",
  ENOSPC: "the disk is full: free some space",
};

/** Puts a file system error into words. Any other error is returned as it is. */
export function fileFailure(error: unknown, action: "read" | "write", path: string): Error {
  const failure = error as NodeJS.ErrnoException;
  const cause = CAUSES[failure.code ?? ""];
  return cause ? new UserError(`Cannot ${action} ${path} because ${cause}.`, { cause: error }) : failure;
}
