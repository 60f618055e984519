export { type SitePast, sitePastsIn } from "./pasts.ts";
