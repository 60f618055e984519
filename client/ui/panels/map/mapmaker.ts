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
  worker: Worker;
  /** Changes with anything that is drawn, such as a border. */
  edition: string | null;
}

let hired: Mapmaker | null = null;

/** The last that was hired. It is kept, so that M is quick. */
export function keptMapmaker(): Mapmaker | null {
  return hired;
}

/** Asks for the atlas, and throws if it cannot be had. An unchanged one is not sent again. */
export async function hireMapmaker(): Promise<Mapmaker> {
  const response = await fetch("/chronicle/geography");
  if (!response.ok) throw new Error(`The geography's address answered ${response.status}.`);
  const edition = response.headers.get("etag"), bytes = await response.arrayBuffer();
  if (hired && hired.edition === edition) return hired;
  const geography: Geography = decode(new Uint8Array(bytes));
  hired?.worker.terminate();
  // A player's map has only the sites that they know of, which are marked over it.
  return hired = setUp({ ...geography, sites: [] }, edition);
}

function setUp(geography: Geography, edition: string | null): Mapmaker {
  const canvas = document.createElement("canvas");
  const worker = new Worker(pageSetting("atlas-worker"), { type: "module" });
  const danger = dangerMapIn(geography), easel = new Easel(canvas, worker, geography);
  return { geography, danger, canvas, easel, worker, edition };
}
