import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { runPlaytest, type TrialRecord } from "../../../sim/bot/playtests/mod.ts";
import { replay } from "../../../sim/game/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";

testWithPermissions(
  "a short network playtest is fair with rewind, and unfair without",
  async () => {
    const trials: TrialRecord[] = [], lore = await shippedLore();
    const onTrial = (trial: TrialRecord) => trials.push(trial);
    const figures = runPlaytest("network", {
      seed: "test",
      lore,
      size: 512,
      length: 0.07,
      onTrial,
    });
    const { blows, dodges, snapshots, floodInputRatio } = figures;
    assert.ok(blows >= 28 && dodges >= 7 && snapshots >= 420 && floodInputRatio > 9.5);
    assert.ok(
      figures.correctedShare <= 0.01 && figures.floodSpeedRatio <= 1.02,
      JSON.stringify(figures),
    );
    assert.ok(
      figures.fairHitShare >= 0.95 && figures.fairHitShareNoRewind < figures.fairHitShare,
      JSON.stringify(figures),
    );
    assert.ok(
      figures.fairDodgeShare >= 0.9 && figures.fairDodgeShareNoRewind <= 0.5,
      JSON.stringify(figures),
    );

    const hitting = trials.find(({ name }) => name === "hitting")!;
    assert.equal(replay(Buffer.concat(hitting.recording)).hash, hitting.hash);
  },
);
