import type { WebClient } from "@slack/web-api";
import pLimit from "p-limit";
import { extensionOf } from "../files/file-kind.ts";
import { checkFileSize } from "../files/limits.ts";
import { UserError } from "../user-error.ts";
import { refusalCode } from "./failure.ts";
import { fetchSlack } from "./fetch-slack.ts";

/** A file as an event describes it. In a shared channel only the id is given. */
export interface SharedFile {
  id: string;
  name?: string | null;
  size?: number;
  mode?: string;
  url_private?: string;
}

export type DescribedFile = SharedFile & { name: string };

/** Each file is held in memory while it is read. */
const twoAtOnce = pLimit(2);

export async function describeFile(client: WebClient, file: SharedFile): Promise<DescribedFile> {
  const { name, size, mode, url_private } = file.url_private ? file : await fileInfo(client, file.id);
  return { id: file.id, name: name || "Untitled", size, mode, url_private };
}

async function fileInfo(client: WebClient, id: string): Promise<Omit<SharedFile, "id">> {
  const { file } = await client.files.info({ file: id }).catch(explainRefusal("that file"));
  return file ?? {};
}

export function withDownload<Result>(
  client: WebClient,
  file: DescribedFile,
  read: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  return twoAtOnce(async () => read(await download(client, file)));
}

async function download(
  client: WebClient,
  { name, size = 0, url_private: url = "" }: DescribedFile,
): Promise<Uint8Array> {
  checkFileSize(name, size);
  const api = new URL(client.slackApiUrl);
  const fileHost = api.hostname === "slack.com" ? "https://files.slack.com" : api.origin;
  if (!url.startsWith(`${fileHost}/`)) {
    throw new UserError(`${name} is kept outside Slack, where I cannot read it: upload the file itself.`);
  }
  // fetch drops the token when it is redirected to another host.
  const headers = { Authorization: `Bearer ${client.token}` };
  const { bytes, type } = await fetchSlack(url, { headers }).catch(explainRefusal(name));
  // A refusal can be a 200 with a login page. A real HTML file is told from it by its size.
  const isLoginPage = type.includes("text/html") && !(extensionOf(name).startsWith("htm") && bytes.length === size);
  if (isLoginPage) {
    throw new UserError(
      `Slack sent its login page in place of ${name}: upload it to me directly, and check that the app has the files:read scope.`,
    );
  }
  return bytes;
}

function explainRefusal(name: string): (error: unknown) => never {
  return (error) => {
    const code = refusalCode(error);
    throw code ? new UserError(`Slack would not give me ${name} (${code}): upload it to me directly.`) : error;
  };
}
