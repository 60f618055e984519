import { MalformedError } from "./bits.ts";

// The language's only UTF-8 codec is the one behind its URI functions: `TextEncoder` is the host's.

const PERCENT = 0x25;
/** Well within what any engine lets a call take. */
const MOST_ARGUMENTS = 8192;

/** The text must be well formed, as all that `JSON.stringify` returns is. */
export function encodeUtf8(text: string): Uint8Array {
  const escaped = text.replace(/[%\u0080-\uffff]+/g, encodeURIComponent);
  const bytes = new Uint8Array(escaped.length);
  let length = 0;
  for (let at = 0; at < escaped.length; at++) {
    const code = escaped.charCodeAt(at);
    bytes[length++] = code === PERCENT ? parseInt(escaped.slice(at + 1, (at += 2) + 1), 16) : code;
  }
  return bytes.subarray(0, length);
}

export function decodeUtf8(bytes: Uint8Array): string {
  let raw = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    raw += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  if (!/[\u0080-\u00ff]/.test(raw)) return raw;
  const escaped = raw.replace(/[%\u0080-\u00ff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  try {
    return decodeURIComponent(escaped);
  } catch {
    throw new MalformedError("A text is not UTF-8.");
  }
}

export function encodeMessage(message: unknown, maxBytes: number): Uint8Array {
  const json: string | undefined = JSON.stringify(message);
  if (json === undefined) throw new TypeError(`A message must be JSON, not ${typeof message}.`);
  const bytes = encodeUtf8(json);
  if (bytes.length > maxBytes) {
    throw new RangeError(`A message of ${bytes.length} bytes is over the limit of ${maxBytes}.`);
  }
  return bytes;
}

export function decodeMessage(bytes: Uint8Array): unknown {
  const json = decodeUtf8(bytes);
  try {
    return JSON.parse(json);
  } catch {
    throw new MalformedError("A message is not JSON.");
  }
}
