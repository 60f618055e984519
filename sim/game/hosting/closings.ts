/** The codes with which a server closes a game's socket, beyond the engine's own. */
export const CLOSINGS = {
  signedOut: 4401,
  kicked: 4403,
  /** Too many are playing from its address. */
  crowded: 4409,
  /** A seat is being kept for one who has queued, and the client should come straight back. */
  yourTurn: 4429,
} as const;
