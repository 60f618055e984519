import type { LogEntry, LogRecord } from "../../sim/game/hosting/log_records.ts";

export type { LogEntry, LogRecord };

export type Log = (entry: LogEntry) => void;
export type Sink = (record: LogRecord) => void;

/** The shapes of our tokens and recovery codes, and a password in a URL. */
const SECRETS =
  /(?<![\w-])[\w-]{43}(?![\w-])|\b[0-9A-Z]{5}(-[0-9A-Z]{5}){3}\b|(?<=:\/\/)[^\s/@]+(?=@)/g;

const redacted = (text: string): string => text.replace(SECRETS, "[secret]");

/** Nothing logs a secret on purpose, but a browser's error or a player's report may quote one. */
function withoutSecrets({ text, stack, fields, ...entry }: LogEntry): LogEntry {
  const pairs = Object.entries(fields ?? {}).map((
    [name, value],
  ) => [name, typeof value === "string" ? redacted(value) : value]);
  return {
    ...entry,
    text: redacted(text),
    ...stack && { stack: redacted(stack) },
    ...fields && { fields: Object.fromEntries(pairs) },
  };
}

export function createLog(...sinks: Sink[]): Log {
  return (entry) => {
    const record = { time: Date.now(), ...withoutSecrets(entry) };
    for (const sink of sinks) sink(record);
  };
}

const MAX_SHOWN_LENGTH = 2000;
const STEERING = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out whatever could start a false line, steer a terminal or reverse the text. */
export function escapeText(text: string): string {
  const shown = text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  return shown.replace(STEERING, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`);
}

/** One line, and then any stack, indented so that no part of it can pass for a record. */
export function formatRecord({ time, level, source, text, fields, stack }: LogRecord): string {
  const clock = new Date(time).toTimeString().slice(0, 8);
  const pairs = Object.entries(fields ?? {}).map(([name, value]) =>
    ` ${name}=${JSON.stringify(value)}`
  );
  const line = `${clock} ${level.padEnd(5)} ${source}: ${escapeText(text + pairs.join(""))}`;
  const frames = stack ? stack.split("\n").map((frame) => `\n    ${escapeText(frame)}`) : [];
  return line + frames.join("");
}

/** Writes to standard error. A terminal that has gone must not keep a server from saving. */
export function writeError(text: string): void {
  let bytes = new TextEncoder().encode(text);
  try {
    while (bytes.length > 0) bytes = bytes.subarray(Deno.stderr.writeSync(bytes));
  } catch { /* Nobody is left to tell. */ }
}

export function consoleSink(record: LogRecord): void {
  writeError(`${formatRecord(record)}\n`);
}
