/** A failure that its message explains to a host in one line. It is shown without a stack. */
export class Failure extends Error {}

/** The cause of a system error in a few words, without its code or the call that failed. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const words = /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message.replace(/ \(os error .*/s, "");
  return words.charAt(0).toLowerCase() + words.slice(1);
}

/** An error as plain data, which can cross between threads and go into a log. */
export interface Report {
  text: string;
  /** Absent for a `Failure`. */
  stack?: string;
}

export function reportOf(error: unknown): Report {
  if (error instanceof Failure) return { text: error.message };
  if (error instanceof Error) return { text: error.message, stack: error.stack ?? "" };
  return { text: String(error), stack: "" };
}

export function errorOf({ text, stack }: Report): Error {
  return stack === undefined ? new Failure(text) : Object.assign(new Error(text), { stack });
}
