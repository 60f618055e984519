import { Terrain } from "../../../sim/action/terrain.ts";
import { OPENING_TIME, OVERWORLD, type Season, TILE_PIXELS } from "../../../sim/core/mod.ts";
import { pageSetting } from "../../page.ts";
import { paintPerson, PERSON_FRAMES } from "../../paint/figures/mod.ts";
import { Atlas } from "../../render/atlas.ts";
import { addBuilding } from "../../render/buildings.ts";
import { Frame } from "../../render/frame.ts";
import type { GroundOrder, PaintedGround } from "../../render/ground_worker.ts";
import { drawRipples } from "../../render/ripples.ts";
import { Scenery } from "../../render/scenery.ts";
import { Screen } from "../../render/screen.ts";
import { shadowOf } from "../../render/shapes.ts";
import { Sky } from "../../render/weather.ts";
import { borderVillage, VILLAGE_TILES, type Villager, VILLAGERS } from "./border_village.ts";

export const DIORAMA_PIXELS = {
  width: VILLAGE_TILES.width * TILE_PIXELS,
  height: VILLAGE_TILES.height * TILE_PIXELS,
};

const SEASON: Season = "spring";
const CAMERA = { space: OVERWORLD, left: 0, top: 0, ...DIORAMA_PIXELS };
const PACE_MS = 40;
const FRAME_MS = { walk: 160, idle: 640, work: 210 };

/** The game's own renderer, on a village that no server runs. Gives a way to draw it at any time. */
export async function buildDiorama(canvas: HTMLCanvasElement): Promise<(nowMs: number) => void> {
  const chunk = borderVillage(), terrain = new Terrain();
  const worker = new Worker(pageSetting("ground-worker"), { type: "module" });
  worker.postMessage({ address: "", chunk, season: SEASON } satisfies GroundOrder);
  const { base, ripples, buildings } = await new Promise<PaintedGround>((done) =>
    worker.onmessage = ({ data }) => done(data)
  );
  worker.terminate();
  terrain.add(chunk);
  const atlas = new Atlas(),
    scenery = new Scenery(atlas),
    screen = new Screen(canvas),
    sky = new Sky();
  screen.resize(DIORAMA_PIXELS);

  return (nowMs) => {
    const corner = { x: 0, y: 0 };
    const frame = new Frame(CAMERA, {
      nowMs,
      darkness: 0,
      season: SEASON,
      isWet: false,
      hero: corner,
      watched: [],
    });
    sky.follow("clear", nowMs);
    scenery.addTo(frame, terrain, []);
    for (const built of buildings) addBuilding(frame, atlas, { ...built, cold: [] });
    VILLAGERS.forEach((villager, id) => addVillager(frame, atlas, { ...villager, id }));
    sky.addTo(frame, atlas, { time: OPENING_TIME, biome: "meadow" });
    screen.show(frame, {
      drawGround(on): void {
        on.draw(base, 0, 0);
        drawRipples(on, ripples, { at: corner, nowMs });
      },
      daylight: null,
      veil: 0,
    });
  };
}

function addVillager(
  frame: Frame,
  atlas: Atlas,
  { id, look, tile, does }: Villager & { id: number },
): void {
  const { nowMs } = frame.moment, length = "walksTiles" in does ? does.walksTiles * TILE_PIXELS : 0;
  const gone = length && Math.floor(nowMs / PACE_MS) % (2 * length);
  const facing = "faces" in does ? does.faces : gone < length ? "east" : "west";
  const pose = "faces" in does ? does.works ? "work" : "idle" : "walk";
  const step = Math.floor(nowMs / FRAME_MS[pose] + id / 3) % PERSON_FRAMES[pose];
  const picture = atlas.get(
    `${id} ${facing} ${step}`,
    () => paintPerson(look, { pose, facing, frame: step }),
  );
  const x = (tile[0] + 0.5) * TILE_PIXELS + Math.min(gone, 2 * length - gone),
    y = (tile[1] + 0.5) * TILE_PIXELS;
  frame.shadows.push({ picture: shadowOf(atlas, 7, 3), x, y });
  frame.standing.push({ picture, x, y, feet: y });
}
