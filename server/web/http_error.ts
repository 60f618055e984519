import { Rejection } from "../accounts/account.ts";
import { reportOf } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import { RealmBusy } from "../realm/messages.ts";
import { StoreTrouble } from "../store/database.ts";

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

const STATUS_OF = { invalid: 400, wrong: 401, banned: 403, unknown: 404, taken: 409 };

/** Any other error is a fault of ours. Its cause goes to the log, and not to the client. */
export function httpErrorOf(error: unknown, log: Log): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Rejection) {
    return new HttpError(STATUS_OF[error.reason], error.message, { field: error.field });
  }
  if (error instanceof RealmBusy) {
    return new HttpError(503, error.message, { retryAfterSeconds: 2 });
  }
  if (error instanceof StoreTrouble) {
    log({ level: "error", source: "store", text: error.message });
    return new HttpError(503, "The server cannot save just now. Try again soon.", {
      retryAfterSeconds: 5,
    });
  }
  log({ level: "error", source: "web", ...reportOf(error) });
  return new HttpError(500, "The server met a fault. Its log has the cause.");
}
