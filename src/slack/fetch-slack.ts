import { WebAPIHTTPError, WebAPIRequestError } from "@slack/web-api";
import { REQUEST_TIMEOUT_MS } from "./client.ts";

/** For the URLs that the SDK has no method for. Fails with the SDK's errors, so that failures are judged alike. */
export async function fetchSlack(url: string, init: RequestInit): Promise<{ bytes: Uint8Array; type: string }> {
  const unanswered = (error: Error): never => {
    throw new WebAPIRequestError(error);
  };
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(2 * REQUEST_TIMEOUT_MS) }).catch(unanswered);
  const bytes = new Uint8Array(await response.arrayBuffer().catch(unanswered));
  if (!response.ok)
    throw new WebAPIHTTPError(response.status, response.statusText, Object.fromEntries(response.headers), "");
  return { bytes, type: response.headers.get("content-type") ?? "" };
}
