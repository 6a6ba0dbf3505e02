import fc from "fast-check";

fc.configureGlobal({ seed: 20_270_102 });

// Slack's clients default to slack.com, so a forgotten setting must fail here and not on the network.
const realFetch = globalThis.fetch;
globalThis.fetch = (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") throw new Error(`Tests may only call loopback, not ${hostname}`);
  return realFetch(input, init);
};
