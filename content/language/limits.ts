/** Past any of these a file is refused, at the place where it goes past. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** Characters in a line. Longer prose goes on over more lines. */
  lineLength: 2_000,
  /** Brackets within brackets, in one line. */
  bracketDepth: 16,
  /** Blocks within blocks. */
  blockDepth: 24,
  /** `otherwise` lines in one block. */
  branches: 50,
  /** Roles and values known at one line, and `require` lines beside them. */
  roles: 100,
} as const;
