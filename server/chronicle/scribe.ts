import { gzipSync } from "node:zlib";
import { TOWNSCAPE_SCALE } from "../../content/art/atlas/seats.ts";
import { clamp } from "../../sim/core/mod.ts";
import { IMMUTABLE } from "../web/assets.ts";
import { HttpError } from "../web/http_error.ts";
import type { Archive } from "./archive.ts";
import { CHRONICLE_ROOT, type Enquiry, type Reply } from "./messages.ts";
import { atlasPage } from "./pages/atlas.tsx";
import { eventPage, timelinePage } from "./pages/events.tsx";
import { factionPage } from "./pages/faction.tsx";
import { factionsPage } from "./pages/factions.tsx";
import { faithPage } from "./pages/faith.tsx";
import { faithsPage } from "./pages/faiths.tsx";
import { familiesPage, familyPage } from "./pages/families.tsx";
import { frontPage } from "./pages/front.tsx";
import { kinPage } from "./pages/kin.tsx";
import { errorPage, htmlOf, type Page, type Reading } from "./pages/layout.tsx";
import { nationPage } from "./pages/nation.tsx";
import { peoplePage } from "./pages/people.tsx";
import { personPage } from "./pages/person.tsx";
import { placePage } from "./pages/place.tsx";
import { placesPage, regionPage } from "./pages/places.tsx";
import { relicPage, relicsPage } from "./pages/relics.tsx";
import { searchPage } from "./pages/search.tsx";
import { sitePage, sitesPage } from "./pages/sites.tsx";
import { INSET, Plates } from "./plates.ts";
import { notFound, Query } from "./query.ts";
import { Catalogue } from "./search.ts";

/** By the path under the root, with a star for its second part. */
const PAGES = new Map<string, (reading: Reading, id: string) => Page>([
  ["", frontPage],
  ["atlas", atlasPage],
  ["search", searchPage],
  ["people", peoplePage],
  ["people/*", personPage],
  ["people/*/kin", kinPage],
  ["families", familiesPage],
  ["families/*", familyPage],
  ["places", placesPage],
  ["places/*", placePage],
  ["regions/*", regionPage],
  ["sites", sitesPage],
  ["sites/*", sitePage],
  ["events", timelinePage],
  ["events/*", eventPage],
  ["relics", relicsPage],
  ["relics/*", relicPage],
  ["nations/*", nationPage],
  ["factions", factionsPage],
  ["factions/*", factionPage],
  ["faiths", faithsPage],
  ["faiths/*", faithPage],
]);

/** Pixels to a tile. */
const INSET_SCALES = { street: 2.5, country: 0.8, region: 0.45 };

const MAPS = new Map<string, (plates: Plates, id: string) => Uint8Array>([
  ["map.png", (plates) => plates.world()],
  ["factions.png", (plates) => plates.world({ factions: true, names: false })],
  ["faiths.png", (plates) => plates.world({ faiths: true, names: false })],
  ["places/*/map.png", (plates, id) => {
    const seat = plates.source.seats.find((seat) => String(seat.id) === id) ?? notFound();
    if (!seat.townscape) return plates.inset(seat.centre, INSET_SCALES.country);
    const { x, y, width, height } = seat.townscape.area;
    const scale = clamp(INSET.height / height, TOWNSCAPE_SCALE, INSET_SCALES.street);
    return plates.inset([x + width / 2, y + height / 2], scale);
  }],
  ["places/*/country.png", (plates, id) => {
    const seat = plates.source.seats.find((seat) => String(seat.id) === id) ?? notFound();
    return plates.inset(seat.centre, INSET_SCALES.country);
  }],
  ["sites/*/map.png", (plates, id) => {
    const site = plates.source.sites.find((site) => String(site.id) === id) ?? notFound();
    return plates.inset(site.centre, INSET_SCALES.country);
  }],
  ["regions/*/map.png", (plates, id) => {
    const region = plates.source.regions.find((region) => String(region.id) === id) ?? notFound();
    return plates.inset(region.centre, INSET_SCALES.region);
  }],
]);

const PAGE_HEADERS = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };

/** Answers whatever is asked under the chronicle's root. */
export class Scribe {
  readonly #catalogue: Catalogue;
  #plates?: Plates;

  constructor(
    private readonly archive: Archive,
    private readonly report: (error: unknown) => void,
  ) {
    this.#catalogue = new Catalogue(archive);
  }

  reply(enquiry: Enquiry): Reply {
    const { archive } = this, url = new URL(enquiry.url), plates = this.#currentPlates();
    const { edition } = plates, { trimmings } = enquiry, query = new Query(url);
    const reading = { archive, catalogue: this.#catalogue, query, url, trimmings, edition };
    const parts = url.pathname.slice(CHRONICLE_ROOT.length).split("/").filter(Boolean);
    const route = parts.map((part, n) => n === 1 ? "*" : part).join("/"), [, id = ""] = parts;
    const lasting = (type: string): Reply["headers"] => ({
      "content-type": type,
      "cache-control": query.text("edition") === edition ? IMMUTABLE : "public, no-cache",
      etag: `W/"${edition}"`,
    });
    const page = (status: number, page: Page): Reply => {
      const body = new TextEncoder().encode(htmlOf(page, reading));
      return packed({ status, headers: PAGE_HEADERS, body }, enquiry.takesGzip && gzipSync(body));
    };
    try {
      const map = MAPS.get(route);
      if (map) return { status: 200, headers: lasting("image/png"), body: map(plates, id) };
      if (route !== "geography") return page(200, (PAGES.get(route) ?? notFound())(reading, id));
      const { gzip, identity: body } = plates.geography, headers = lasting("application/cbor");
      return packed({ status: 200, headers, body }, enquiry.takesGzip && gzip);
    } catch (error) {
      if (error instanceof HttpError) return page(error.status, errorPage(error));
      this.report(error);
      return page(500, errorPage(new HttpError(500, "The server's log has the cause.")));
    }
  }

  #currentPlates(): Plates {
    const geography = this.archive.geography();
    if (this.#plates?.source !== geography) this.#plates = new Plates(geography);
    return this.#plates;
  }
}

function packed(reply: Reply, gzip: Uint8Array | false): Reply {
  const headers = { ...reply.headers, vary: "accept-encoding" };
  if (!gzip) return { ...reply, headers };
  return { ...reply, headers: { ...headers, "content-encoding": "gzip" }, body: gzip };
}
