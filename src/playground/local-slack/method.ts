/** A Web API call's form fields. */
export type Args = Record<string, string>;

export interface Method {
  scope?: string;
  /** The token that the method takes: the bot's unless given. */
  token?: "appToken";
  perMinute: number;
  /** Gives the response's fields, or throws a `Refusal`. */
  run(args: Args): object | undefined;
}

export type Methods = Record<string, Method>;

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** An object is sent as JSON. */
  body?: object | string | Uint8Array;
}
