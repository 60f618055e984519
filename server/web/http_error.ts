import { reportOf } from "../failure.ts";
import type { Log } from "../log/mod.ts";

/** An answer other than success. It reaches the client as `{ error, field }`. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: { field?: string; retryAfterSeconds?: number } = {},
  ) {
    super(message);
  }

  get body(): string {
    return JSON.stringify({ error: this.message, field: this.details.field });
  }

  get headers(): Record<string, string> {
    const { retryAfterSeconds } = this.details;
    return {
      "content-type": "application/json; charset=utf-8",
      "cache-control": "no-store",
      ...retryAfterSeconds ? { "retry-after": String(retryAfterSeconds) } : {},
      // A browser that was shown this in place of a page asks again by itself.
      ...retryAfterSeconds && this.status === 503 ? { refresh: String(retryAfterSeconds) } : {},
    };
  }
}

/** Any other error is a fault of ours. Its cause goes to the log, and not to the client. */
export function httpErrorOf(error: unknown, log: Log): HttpError {
  if (error instanceof HttpError) return error;
  log({ level: "error", source: "web", ...reportOf(error) });
  return new HttpError(500, "The server met a fault. Its log has the cause.");
}
