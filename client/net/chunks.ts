const RETRY_MS = 1000;

/** Fetches a chunk's tiles, and keeps trying for as long as they are wanted. */
export async function fetchChunk(
  address: string,
  isWanted: () => boolean,
): Promise<Uint8Array | null> {
  while (isWanted()) {
    try {
      const response = await fetch(`/land/${address}`);
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
    } catch { /* The link's own notice tells the player that the server is out of reach. */ }
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
  return null;
}
