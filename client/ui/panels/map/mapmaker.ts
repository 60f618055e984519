import { decode } from "cborg";
import type { Geography } from "../../../../sim/game/geography.ts";
import type { DangerMap } from "../../../../sim/land/danger.ts";
import { Easel } from "../../../chronicle/easel.ts";
import { pageSetting } from "../../../page.ts";
import { dangerMapIn } from "../../../paint/danger.ts";

/** The world's atlas, and a canvas on which a worker paints it. */
export interface Mapmaker {
  geography: Geography;
  danger: DangerMap;
  canvas: HTMLCanvasElement;
  easel: Easel;
}

let hired: Mapmaker | undefined;

/** The first call fetches the atlas, and throws if it cannot. It is kept, so that M is quick. */
export async function hireMapmaker(): Promise<Mapmaker> {
  if (hired) return hired;
  const response = await fetch("/chronicle/geography");
  if (!response.ok) throw new Error(`The geography's address answered ${response.status}.`);
  const geography: Geography = decode(new Uint8Array(await response.arrayBuffer()));
  // A player's map has only the sites that they know of, which are marked over it.
  return hired ??= setUp({ ...geography, sites: [] });
}

function setUp(geography: Geography): Mapmaker {
  const canvas = document.createElement("canvas");
  const worker = new Worker(pageSetting("atlas-worker"), { type: "module" });
  const danger = dangerMapIn(geography);
  return { geography, danger, canvas, easel: new Easel(canvas, worker, geography) };
}
