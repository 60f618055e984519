import type { AnnalId, SiteId } from "../../../../sim/core/mod.ts";
import { SITE_FORMS, type SitePlan } from "../../../../sim/land/mod.ts";

export function siteOf(form: SitePlan["form"], { rooms, tier, salt }): SitePlan {
  return {
    id: 1 as SiteId,
    kind: form === "castle" ? "fortress" : form === "sanctum" ? "temple" : "dungeon",
    form,
    style: "west",
    annal: 1 as AnnalId,
    entrance: [0, 0],
    radiusTiles: 8,
    rooms,
    tier,
    salt,
  };
}

/** Sites of every size and tier. A third are of each kind. */
export function manySites(count: number, firstSalt = 0): SitePlan[] {
  return Array.from({ length: count }, (_, n) => {
    const form = [SITE_FORMS[Math.floor(n / 3) % 4], "castle" as const, "sanctum" as const][n % 3];
    const tier = 1 + (n + Math.floor(n / 12)) % 4;
    return siteOf(form, { rooms: 5 + n * 7 % 26, tier, salt: firstSalt + n });
  });
}
