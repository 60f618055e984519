import assert from "node:assert/strict";
import { blendOf } from "../../../client/sound/ambience/blend.ts";
import { around } from "./places.ts";

type Place = Parameters<typeof around>[0];

function heardIn(place: Place) {
  const { beds, calls } = blendOf(around(place));
  return Object.keys({ ...beds, ...calls });
}

Deno.test("a place is heard by its land, hour, season and weather", () => {
  const cases: [Place, heard: string, unheard: string][] = [
    [{}, "wind lark", "rain crickets owl river murmur"],
    [{ biome: "forest" }, "leaves cuckoo thrush", "lark"],
    [{ biome: "forest", season: "summer", isNight: true }, "crickets owl", "thrush cuckoo"],
    [{ season: "winter" }, "wind crow", "leaves lark"],
    [{ season: "winter", isNight: true, biome: "marsh" }, "wind", "crickets frog"],
    [{ weather: "rain" }, "rain", "lark thrush"],
    [{ biome: "marsh" }, "frog", "gull"],
    [{ near: { water: 1 } }, "river", "surf gull"],
    [{ near: { water: 1, sea: 1 } }, "surf gull", "river frog"],
    [{ town: "east", near: { folk: 1 } }, "murmur", "hearth"],
    [{ shelter: "room", weather: "storm", near: { fire: 1 } }, "hearth rain", "lark leaves"],
    [{ site: "dungeon", weather: "storm" }, "hum drip", "rain wind"],
  ];
  for (const [place, heard, unheard] of cases) {
    const names = heardIn(place), where = JSON.stringify(place);
    for (const name of heard.split(" ")) assert.ok(names.includes(name), `no ${name} in ${where}`);
    for (const name of unheard.split(" ")) assert.ok(!names.includes(name), `${name} in ${where}`);
  }
  assert.deepEqual(blendOf(null), { beds: {}, calls: {} });
});

Deno.test("wind grows with height and with weather, and birds sing most at dawn", () => {
  const wind = (place: Place) => blendOf(around(place)).beds.wind!;
  assert.ok(wind({ biome: "forest" }) < wind({ biome: "highland" }));
  assert.ok(wind({ biome: "highland" }) < wind({ weather: "storm" }));
  assert.ok(blendOf(around({ hour: 6 })).calls.thrush! > blendOf(around()).calls.thrush!);
});
