import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Chunk, CHUNK_SPAN } from "./chunk.ts";

const FORMAT = 1;
const LAYERS = ["ground", "prop", "level", "biome"] as const;
const LAYER_BYTES = CHUNK_SPAN * CHUNK_SPAN;

/** A format byte, then raw DEFLATE (which holds no date) of the four layers and the rest as JSON. */
export function encodeChunk(chunk: Chunk): Uint8Array {
  const { space, x, y, buildings, room, market, site } = chunk;
  const rest = strToU8(JSON.stringify({ space, x, y, buildings, room, market, site }));
  const plain = new Uint8Array(LAYERS.length * LAYER_BYTES + rest.length);
  LAYERS.forEach((layer, n) => plain.set(chunk[layer], n * LAYER_BYTES));
  plain.set(rest, LAYERS.length * LAYER_BYTES);
  const packed = deflateSync(plain, { level: 4, mem: 2 });
  const bytes = new Uint8Array(1 + packed.length);
  bytes[0] = FORMAT;
  bytes.set(packed, 1);
  return bytes;
}

export function decodeChunk(bytes: Uint8Array): Chunk {
  if (bytes[0] !== FORMAT) {
    throw new RangeError(`This chunk is in format ${bytes[0]}, and only ${FORMAT} can be read.`);
  }
  try {
    const plain = inflateSync(bytes.subarray(1));
    const layer = (n: number): Uint8Array => plain.slice(n * LAYER_BYTES, (n + 1) * LAYER_BYTES);
    const rest: Omit<Chunk, typeof LAYERS[number]> = JSON.parse(
      strFromU8(plain.subarray(LAYERS.length * LAYER_BYTES)),
    );
    return { ...rest, ground: layer(0), prop: layer(1), level: layer(2), biome: layer(3) };
  } catch (cause) {
    throw new RangeError("This chunk is damaged or cut short.", { cause });
  }
}
