export const SERVER_ERROR = { status: 500, body: "Internal Server Error" };

export const refusal = (error) => ({ body: { ok: false, error } });

export const rateLimited = (seconds?) => ({
  status: 429,
  headers: seconds ? { "retry-after": String(seconds) } : {},
  ...refusal("ratelimited"),
});

/** Slack carries the call out, and its answer is lost. */
export function answerLost(perform) {
  perform();
  return "drop";
}

/** An intercept that gives the next calls of a method these outcomes, one each, and then behaves. */
export function nextCalls(method, ...outcomes) {
  return (call, perform) => {
    const outcome = call.method === method ? outcomes.shift() : undefined;
    return typeof outcome === "function" ? outcome(perform) : (outcome ?? perform());
  };
}

/** An outcome that keeps a call waiting until it is released. */
export function heldCall() {
  const held = { isWaiting: false };
  const released = new Promise((resolve) => {
    held.release = resolve;
  });
  held.outcome = async (perform) => {
    held.isWaiting = true;
    await released;
    return perform();
  };
  return held;
}
