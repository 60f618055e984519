import { gzipSync } from "node:zlib";
import { IMMUTABLE } from "../web/assets.ts";
import { HttpError } from "../web/http_error.ts";
import type { Archive } from "./archive.ts";
import { CHRONICLE_ROOT, type Enquiry, type Reply } from "./messages.ts";
import { atlasPage } from "./pages/atlas.tsx";
import { eventPage, timelinePage } from "./pages/events.tsx";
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
import { Plates } from "./plates.ts";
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
  ["events", timelinePage],
  ["events/*", eventPage],
  ["relics", relicsPage],
  ["relics/*", relicPage],
  ["nations/*", nationPage],
]);

/** Pixels to a tile. */
const INSET_SCALES = { street: 2, country: 0.8, region: 0.45 };

const MAPS = new Map<string, (plates: Plates, id: string) => Uint8Array>([
  ["map.png", (plates) => plates.world()],
  ["places/*/map.png", (plates, id) => {
    const seat = plates.source.seats.find((seat) => String(seat.id) === id) ?? notFound();
    return plates.inset(seat.centre, INSET_SCALES[seat.townscape ? "street" : "country"]);
  }],
  ["places/*/country.png", (plates, id) => {
    const seat = plates.source.seats.find((seat) => String(seat.id) === id) ?? notFound();
    return plates.inset(seat.centre, INSET_SCALES.country);
  }],
  ["regions/*/map.png", (plates, id) => {
    const region = plates.source.regions.find((region) => String(region.id) === id) ?? notFound();
    return plates.inset(region.centre, INSET_SCALES.region);
  }],
]);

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

  reply({ url: address, takesGzip, trimmings }: Enquiry): Reply {
    const { archive } = this, url = new URL(address), query = new Query(url);
    const parts = url.pathname.slice(CHRONICLE_ROOT.length).split("/").filter(Boolean);
    const route = parts.map((part, n) => n === 1 ? "*" : part).join("/"), [, id = ""] = parts;
    const reading: Reading = {
      archive,
      catalogue: this.#catalogue,
      query,
      url,
      trimmings,
      edition: "",
    };
    const page = (status: number, page: Page): Reply => {
      const html = new TextEncoder().encode(htmlOf(page, reading));
      const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };
      return takesGzip
        ? packed({ status, headers, body: gzipSync(html) })
        : { status, headers, body: html };
    };
    try {
      const plates = this.#currentPlates(), map = MAPS.get(route);
      reading.edition = plates.edition;
      const lasting = (type: string, body: Uint8Array): Reply => {
        const cache = query.text("edition") === plates.edition ? IMMUTABLE : "public, no-cache";
        const etag = `W/"${plates.edition}"`;
        return {
          status: 200,
          headers: { "content-type": type, "cache-control": cache, etag },
          body,
        };
      };
      if (map) return lasting("image/png", map(plates, id));
      if (route !== "geography") return page(200, (PAGES.get(route) ?? notFound())(reading, id));
      const { gzip, identity } = plates.geography;
      return takesGzip
        ? packed(lasting("application/cbor", gzip))
        : lasting("application/cbor", identity);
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

function packed(reply: Reply): Reply {
  const headers = { ...reply.headers, "content-encoding": "gzip", vary: "accept-encoding" };
  return { ...reply, headers };
}
