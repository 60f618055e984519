/** Stands in for a hosted Deno KV: as much of the KV Connect protocol as the server uses, in memory. */
import { Buffer } from "node:buffer";

type Value = number | Uint8Array | undefined;

const varint = (value: number) =>
  value < 128 ? [value] : [value % 128 + 128, ...varint(Math.floor(value / 128))];

function message(...fields: [number, Value][]) {
  return Buffer.concat(
    fields.flatMap(([number, value = 0]) =>
      typeof value === "number"
        ? [Uint8Array.from([number << 3, ...varint(value)])]
        : [Uint8Array.from([number << 3 | 2, ...varint(value.length)]), value]
    ),
  );
}

/** Every value of each field of a protocol buffer, by its number. */
function fieldsOf(bytes: Uint8Array) {
  const fields = Array.from({ length: 16 }, () => []) as never[][];
  let at = 0;
  const next = (): number => bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * next();
  while (at < bytes.length) {
    const tag = next(), value = next();
    fields[tag >> 3].push((tag & 2 ? bytes.subarray(at, at += value) : value) as never);
  }
  return fields;
}

export function serveRemoteKv(token: string) {
  const rows = new Map<string, { entry: Uint8Array; stamp: string }>();
  const hex = (bytes = new Uint8Array()) => bytes.toHex();
  let commits = 0;

  function read(range: Uint8Array) {
    const [, [start], [end], [limit], [isReverse]] = fieldsOf(range),
      [from, to] = [hex(start), hex(end)];
    const keys = [...rows.keys()].filter((key) => key >= from && key < to).sort();
    return message(
      ...(isReverse ? keys.reverse() : keys).slice(0, limit).map((
        key,
      ): [number, Value] => [1, rows.get(key)!.entry]),
    );
  }

  function write([, checks, mutations]: never[][]) {
    if (
      checks.map(fieldsOf).some(([, [key], [stamp]]) =>
        (rows.get(hex(key))?.stamp ?? "") !== hex(stamp)
      )
    ) return message([1, 2]);
    const stamp = (++commits).toString(16).padStart(20, "0");
    for (const [, [key], [value], [type]] of mutations.map(fieldsOf)) {
      if (type === 2) rows.delete(hex(key));
      else {
        const [, [data = new Uint8Array()], [encoding]] = fieldsOf(value);
        rows.set(hex(key), {
          stamp,
          entry: message([1, key], [2, data], [3, encoding], [4, Uint8Array.fromHex(stamp)]),
        });
      }
    }
    return message([1, 1], [2, Uint8Array.fromHex(stamp)]);
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { origin, pathname } = new URL(request.url), body = await request.bytes();
    if (request.headers.get("authorization") !== `Bearer ${token}`) {
      return new Response("Bad token", { status: 401 });
    }
    if (pathname === "/data/atomic_write") return new Response(write(fieldsOf(body)));
    if (pathname === "/data/snapshot_read") {
      return new Response(
        message(...fieldsOf(body)[1].map((range): [number, Value] => [1, read(range)]), [4, 1], [
          8,
          1,
        ]),
      );
    }
    const endpoints = [{ url: `${origin}/data`, consistency: "strong" }];
    return Response.json({
      version: 2,
      databaseId: crypto.randomUUID(),
      endpoints,
      token,
      expiresAt: new Date(Date.now() + 3_600_000),
    });
  });
  return {
    url: `http://127.0.0.1:${server.addr.port}/`,
    rows,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
