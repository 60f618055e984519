export { heirOf } from "./heirs.ts";
export * from "./known_sites.ts";
export { type SitePast, sitePastsIn } from "./pasts.ts";
export * from "./relic_finds.ts";
