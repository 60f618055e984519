/**
 * A deep copy of what a record may hold: plain objects, arrays, typed arrays, maps and sets, with
 * no cycle. It is several times as fast as `structuredClone`, or as decoding the record again.
 */
export function copyOf<T>(value: T): T {
  return typeof value === "object" && value !== null ? copyOfObject(value) as T : value;
}

function copyOfObject(value: object): object {
  if (Array.isArray(value)) return value.map(copyOf);
  if (ArrayBuffer.isView(value)) return Uint8Array.prototype.slice.call(value);
  if (value instanceof Map) return new Map(copyOf([...value]));
  if (value instanceof Set) return new Set(copyOf([...value]));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object" && field !== null) copy[key] = copyOfObject(field);
  }
  return copy;
}
