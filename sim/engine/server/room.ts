/** The array itself if it is long enough, or else a longer copy. */
export function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (array.length >= length) return array;
  const larger = new Int32Array(length + (length >> 1));
  larger.set(array);
  return larger;
}
