import assert from "node:assert/strict";
import { measure } from "./realm.ts";

Deno.test({
  name: "a few light bots walk on a real server, and the realm benchmark sees what they cost",
  ignore: Deno.build.os !== "linux",
  async fn() {
    const trial = { seed: "test", size: 512, count: 4, warmUpSeconds: 2, seconds: 3 };
    const figures = await measure(trial, () => {});
    assert.equal(figures.players, 4);
    assert.equal(figures.dropped, 0);
    const measured = [
      "tilesWalked",
      "meanActorsInView",
      "bytesPerClientSecond",
      "tickP99Ms",
      "serverCores",
      "peakMb",
    ] as const;
    for (const name of measured) assert.ok(figures[name] > 0, name);
  },
});
