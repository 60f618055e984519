import type { Bundle } from "../build/bundle.ts";
import type { Context } from "./oak.ts";

export const IMMUTABLE = "public, max-age=31536000, immutable";

type Encoding = "br" | "gzip";

interface Asset {
  type: string;
  bodies: { identity: Uint8Array } & Partial<Record<Encoding, Uint8Array>>;
}

/** The pages and all that they load, from memory. No request ever names a file. */
export class Assets {
  #byPath = new Map<string, Asset>();

  replace(bundle: Bundle): void {
    this.#byPath = new Map(bundle.files.map(({ path, type, identity, ...packed }) => {
      const bodies: Asset["bodies"] = { identity: Uint8Array.fromBase64(identity) };
      if (packed.br) bodies.br = Uint8Array.fromBase64(packed.br);
      if (packed.gzip) bodies.gzip = Uint8Array.fromBase64(packed.gzip);
      return [path, { type, bodies }];
    }));
  }

  /** Where the file that an entry of the bundle was built into is served. */
  pathOf(entry: string, extension: string): string {
    const paths = this.#byPath.keys();
    return paths.find((it) => it.startsWith(`/assets/${entry}-`) && it.endsWith(extension)) ?? "";
  }

  /** False if the request is for something else. */
  serve({ request, response }: Context): boolean {
    const path = request.url.pathname, asset = this.#byPath.get(path);
    if (!asset || (request.method !== "GET" && request.method !== "HEAD")) return false;
    const accepted = encodingsIn(request.headers.get("accept-encoding") ?? "");
    const encoding = (["br", "gzip"] as const).find((name) =>
      asset.bodies[name] && accepted.includes(name)
    );
    if (encoding) response.headers.set("content-encoding", encoding);
    response.headers.set("vary", "accept-encoding");
    response.headers.set("content-type", asset.type);
    response.headers.set("cache-control", path.startsWith("/assets/") ? IMMUTABLE : "no-cache");
    response.body = asset.bodies[encoding ?? "identity"];
    return true;
  }
}

export function encodingsIn(header: string): string[] {
  return header.toLowerCase().split(",")
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.replace(/;.*/, "").trim());
}
