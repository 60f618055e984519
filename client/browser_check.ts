/**
 * The page's first import. On a browser that is too old it says so and stops there, before the rest
 * can fail in some way that means nothing to a player.
 */
const isFit = "groupBy" in Map && "some" in new Set().values() &&
  typeof OffscreenCanvas === "function" && typeof WebAssembly === "object" &&
  CSS.supports("selector(&:has(a))") && CSS.supports("container-type: size");

if (!isFit) {
  document.getElementById("loading")?.classList.add("unfit");
  throw new Error("This browser is too old for Wyrdmarch.");
}
