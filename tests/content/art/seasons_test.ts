import assert from "node:assert/strict";
import { weatherOver } from "../../../content/art/scenery/seasons.ts";

Deno.test("no rain falls where snow lies", () => {
  assert.equal(weatherOver("rain", "summer", "tundra"), "snow");
  assert.equal(weatherOver("storm", "winter", "meadow"), "snow");
  assert.equal(weatherOver("rain", "winter", "barrens"), "rain");
  assert.equal(weatherOver("rain", "autumn", "meadow"), "rain");
  assert.equal(weatherOver("clear", "winter", "tundra"), "clear");
});
