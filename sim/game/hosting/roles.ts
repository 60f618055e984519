/** `player` matters only to a private world, which any other role opens as well. */
export const ROLES = ["player", "writer", "moderator", "admin"] as const;
export type Role = typeof ROLES[number];

export const MAX_REASON_LENGTH = 200;
export const MAX_BAN_DAYS = 3650;

export interface Ban {
  reason: string;
  /** In milliseconds since 1970, or null for good. */
  until: number | null;
}

export function holds({ roles }: { roles: Role[] }, role: Role): boolean {
  if (role === "player") return roles.length > 0;
  return roles.includes(role) || role === "moderator" && roles.includes("admin");
}
