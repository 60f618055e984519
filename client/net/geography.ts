import { decode } from "cborg";
import type { Geography } from "../../sim/game/geography.ts";

/** Throws if the server cannot be reached. The browser's cache answers all but the first call. */
export async function fetchGeography(): Promise<Geography> {
  const response = await fetch("/chronicle/geography");
  if (!response.ok) throw new Error(`The geography's address answered ${response.status}.`);
  return decode(new Uint8Array(await response.arrayBuffer()));
}
