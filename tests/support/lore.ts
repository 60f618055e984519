import type { Lore } from "../../sim/lore/mod.ts";

let shipped: Promise<Lore> | undefined;

/** The content that comes with the game. It is read from disk, so a test needs permissions. */
export function shippedLore(): Promise<Lore> {
  return shipped ??= (async () => {
    const { headlineOf, loadLore, SHIPPED_LORE } = await import("../../content/language/mod.ts");
    const { lore, faults } = await loadLore([SHIPPED_LORE]);
    if (!lore) throw new Error(faults.map(headlineOf).join("\n"));
    return lore;
  })();
}
