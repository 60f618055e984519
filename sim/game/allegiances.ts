import { type Records, type SettlementId, type SiteId, yearOf } from "../core/mod.ts";
import { openFolk } from "../folk/people.ts";
import type { Banner } from "../society/banners.ts";
import { type FactionId, factionsIn } from "../society/factions/faction.ts";
import { companyOfRealm, holdingsIn } from "../society/factions/holdings.ts";
import { faithsIn, shrinesIn } from "../society/faiths/faith.ts";
import { campaignAgainst } from "../society/war/campaign.ts";

/** Who holds each place and what is worshipped there, as far as a map tells of it. Years are whole. */
export interface Allegiances {
  /** The banner of each company that is among any settlement's `holders`, by its name there. */
  companies: Record<string, Banner>;
  holdings: {
    settlement: SettlementId;
    site: SiteId | null;
    since: number;
    banner: Banner;
    /** Of the war band that is camped before it, or storming it. */
    besieger: Banner | null;
  }[];
  /** A settlement's lie together, the oldest first. */
  shrines: { settlement: SettlementId; raised: number; symbol: Banner }[];
}

export function allegiancesOf(records: Records): Allegiances {
  const bannerOf = (faction: FactionId): Banner => factionsIn(records).get(faction).banner;
  const holders = [...openFolk(records).settlements.values()].flatMap(({ holders }) => holders);
  return {
    companies: Object.fromEntries(holders.flatMap(({ nation }) => {
      const company = companyOfRealm(nation);
      return company === null ? [] : [[nation, bannerOf(company)]];
    })),
    holdings: [...holdingsIn(records).values()].map(({ key, settlement, site, since, holder }) => {
      const siege = campaignAgainst(records, key);
      const besieger = siege && siege.phase !== "march" ? bannerOf(siege.attack.faction) : null;
      const banner = bannerOf(holder);
      return { settlement, site, since: Math.floor(yearOf(since)), banner, besieger };
    }),
    shrines: [...shrinesIn(records).entries()].flatMap(([settlement, shrines]) =>
      shrines.map(({ faith, raised }) => (
        { settlement, raised: Math.floor(raised), symbol: faithsIn(records).get(faith).symbol }
      ))
    ),
  };
}
