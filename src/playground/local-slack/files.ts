import { extname } from "node:path";
import { contentOf } from "./check-content.ts";
import { newId } from "./ids.ts";
import { postMessage } from "./messages.ts";
import type { Args, Methods, Reply } from "./method.ts";
import { refuse } from "./refusal.ts";
import { BOT } from "./shapes.ts";
import type { StoredFile, Team } from "./team.ts";

const LOGIN_PAGE: Reply = {
  headers: { "content-type": "text/html; charset=utf-8" },
  body: "<!DOCTYPE html><html><head><title>Slack</title></head><body><h1>Sign in to your workspace</h1></body></html>",
};

export function addFile(team: Team, user: string, name: string, size: number): StoredFile {
  const id = newId("F");
  const url = `${team.origin}/files-pri/${id}/${encodeURIComponent(name)}`;
  const filetype = extname(name).slice(1).toLowerCase();
  const file = { info: { id, name, title: name, filetype, size, user, url_private: url, url_private_download: url } };
  team.files.set(id, file);
  return file;
}

export function fileSeenBy(team: Team, id: string, user: string): StoredFile | undefined {
  const file = team.files.get(id);
  return file?.info.user === user || file?.sharedIn?.members.has(user) ? file : undefined;
}

/** Slack answers a download that it will not allow with its login page, and the status is still 200. */
export function download(team: Team, id: string, token: string): Reply {
  const allowed = token === team.botToken && team.hasScope("files:read");
  const bytes = allowed && fileSeenBy(team, id, BOT.userId)?.bytes;
  return bytes ? { headers: { "content-type": "application/octet-stream" }, body: bytes } : LOGIN_PAGE;
}

export function upload(team: Team, id: string, bytes: Uint8Array): Reply {
  const file = team.files.get(id);
  if (!file || file.sharedIn) return { status: 404 };
  file.bytes = bytes;
  return { body: `OK - ${bytes.length}` };
}

export function fileMethods(team: Team): Methods {
  const find = (id: string): StoredFile => fileSeenBy(team, id, BOT.userId) ?? refuse("file_not_found");

  return {
    "files.info": {
      scope: "files:read",
      perMinute: 100,
      run: ({ file }: Args): object => ({ file: find(file).info }),
    },
    "files.getUploadURLExternal": {
      scope: "files:write",
      perMinute: 100,
      run({ filename, length }: Args): object {
        if (!filename || !(Number(length) > 0)) refuse("missing_argument");
        const { id } = addFile(team, BOT.userId, filename, Number(length)).info;
        return { file_id: id, upload_url: `${team.origin}/upload/${id}` };
      },
    },
    "files.completeUploadExternal": {
      scope: "files:write",
      perMinute: 100,
      run({ files = "[]", channel_id, thread_ts, initial_comment, blocks }: Args): object {
        const listed: { id: string; title?: string }[] = JSON.parse(files);
        const stored = listed.map(({ id }) => find(id));
        if (stored.some(({ bytes, sharedIn }) => !bytes || sharedIn)) refuse("file_not_found");
        if (channel_id) {
          const channel = team.channel(channel_id, BOT.userId);
          const content = blocks && !initial_comment ? contentOf({ blocks }) : { text: initial_comment ?? "" };
          for (const file of stored) file.sharedIn = channel;
          postMessage(team, channel, {
            ...content,
            user: BOT.userId,
            thread_ts,
            files: stored.map(({ info }) => info),
          });
        }
        return { files: listed };
      },
    },
  };
}
