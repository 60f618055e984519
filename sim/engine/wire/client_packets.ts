/** Everything that a client sends. */
import { MAX_VERSION_LENGTH, type Schema } from "../schema.ts";
import { BitReader, BitWriter, low16, MalformedError } from "./bits.ts";
import type { Values } from "./layout.ts";
import { decodeUtf8, encodeUtf8 } from "./utf8.ts";

/** Goes up when the bytes of the engine's own packets change. */
export const WIRE_REVISION = 1;

/** Times are drawn and sent in whole sixteenths of a tick, so both ends have the same number. */
export const SUBTICKS = 16;

const BATCH_BITS = 5;
export const MAX_BATCH = 1 << BATCH_BITS;
const MAX_VERSION_BYTES = 3 * MAX_VERSION_LENGTH;

export interface SentInput {
  values: Values;
  /** The time drawn when it was gathered, in subticks. Only its low 16 bits are sent. */
  seen: number;
}

/** `heard` is the pulse of the newest snapshot. It, `firstTick` and `stamp` keep their low 16 bits. */
export type ClientPacket =
  | { kind: "hello"; revision: number; version: string }
  /** `steps` answers the server's request for inputs while it is held. */
  | { kind: "inputs" | "steps"; heard: number; firstTick: number; inputs: SentInput[] }
  | { kind: "message"; heard: number; json: Uint8Array }
  | { kind: "ping"; heard: number; stamp: number }
  | { kind: "fake_lag"; heard: number; ms: number };

const KINDS = ["hello", "inputs", "steps", "message", "ping", "fake_lag"] as const;

/** What a packet is written against: the last input sent on its link, at first `input.initial`. */
export interface Baseline {
  schema: Schema;
  values: Values;
}

export function encodeClientPacket(
  packet: ClientPacket,
  baseline: Baseline,
): Uint8Array<ArrayBuffer> {
  const out = new BitWriter();
  out.uint(KINDS.indexOf(packet.kind), 8);
  if (packet.kind !== "hello") out.uint(low16(packet.heard), 16);
  switch (packet.kind) {
    case "hello":
      out.uint(packet.revision, 8);
      out.blob(encodeUtf8(packet.version));
      break;
    case "inputs":
    case "steps":
      out.uint(low16(packet.firstTick), 16);
      writeInputs(out, packet.inputs, baseline);
      break;
    case "message":
      out.blob(packet.json);
      break;
    case "ping":
      out.uint(low16(packet.stamp), 16);
      break;
    case "fake_lag":
      out.count(packet.ms);
  }
  return out.bytes().slice();
}

function writeInputs(out: BitWriter, inputs: SentInput[], baseline: Baseline): void {
  out.uint(inputs.length - 1, BATCH_BITS);
  inputs.forEach(({ values, seen }, i) => {
    const before = inputs[i - 1];
    if (!before) out.uint(low16(seen), 16);
    else if (out.flag(seen - before.seen !== SUBTICKS)) out.count(low16(seen - before.seen));
    baseline.schema.input.writeChanges(out, values, baseline.values);
    baseline.values = values;
  });
}

export function decodeClientPacket(bytes: Uint8Array, baseline: Baseline): ClientPacket {
  const from = new BitReader(bytes);
  const kind = KINDS[from.uint(8)];
  if (!kind) throw new MalformedError("The packet is of no known kind.");
  if (kind === "hello") {
    const revision = from.uint(8);
    // The rest of another revision's hello may be laid out in any way.
    if (revision !== WIRE_REVISION) return { kind, revision, version: "" };
    const version = decodeUtf8(from.blob(MAX_VERSION_BYTES));
    from.finish();
    return { kind, revision, version };
  }
  const packet = readBody(from, kind, baseline);
  from.finish();
  return packet;
}

function readBody(
  from: BitReader,
  kind: Exclude<ClientPacket["kind"], "hello">,
  baseline: Baseline,
): ClientPacket {
  const heard = from.uint(16), { settings } = baseline.schema;
  switch (kind) {
    case "inputs":
    case "steps":
      return { kind, heard, firstTick: from.uint(16), inputs: readInputs(from, baseline) };
    case "message":
      return { kind, heard, json: from.blob(settings.maxClientMessageBytes) };
    case "ping":
      return { kind, heard, stamp: from.uint(16) };
    case "fake_lag":
      return { kind, heard, ms: from.count(settings.maxFakeLagMs) };
  }
}

function readInputs(from: BitReader, baseline: Baseline): SentInput[] {
  const inputs = new Array<SentInput>(from.uint(BATCH_BITS) + 1);
  let seen = from.uint(16);
  for (let i = 0; i < inputs.length; i++) {
    if (i > 0) seen = low16(seen + (from.flag() ? from.count(0xffff) : SUBTICKS));
    baseline.values = baseline.schema.input.readChanges(from, baseline.values);
    inputs[i] = { values: baseline.values, seen };
  }
  return inputs;
}
