import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Pilgrim } from "../../../sim/bot/destiny/pilgrim.ts";
import { runPlaytest, type TrialRecord } from "../../../sim/bot/playtests/mod.ts";
import { Sandbox } from "../../../sim/bot/sandbox.ts";
import { replay } from "../../../sim/game/recording.ts";
import { chaptersOf } from "../../../sim/story/destiny/arcs.ts";
import { wyrdOf } from "../../../sim/story/destiny/saga.ts";
import { briskLore } from "../../support/destiny.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { smallWorld } from "../../support/sandbox.ts";
testWithPermissions(
  "one character has other chapters, at other times, as a rusher, a wanderer and a struggler",
  async () => {
    const lore = await briskLore(), world = await smallWorld();
    const [rusher, wanderer, struggler] = (["rusher", "wanderer", "struggler"] as const).map(
      (style) => {
        const sandbox = new Sandbox(world, { lore }),
          pilgrim = new Pilgrim(sandbox, { name: "Wren", style });
        const begun = () => sandbox.events.filter((event) => event.kind === "chapter_begun");
        for (let seconds = 0; begun().length < 6 && seconds < 5000; seconds++) {
          sandbox.run(1000);
          pilgrim.attend(60);
        }
        const { saga } = wyrdOf(sandbox.game.world.records, pilgrim.hero);
        return {
          cast: saga!.roles,
          chapters: begun().map(({ chapter }) => chapter),
          at: begun()[3].time,
        };
      },
    );
    assert.deepEqual([wanderer.cast, struggler.cast], [rusher.cast, rusher.cast]);
    const paths = [rusher, wanderer, struggler].map(({ chapters }) => chapters.join(" "));
    assert.equal(new Set(paths).size, 3, paths.join("\n"));
    assert.ok(rusher.at < struggler.at && struggler.at < wanderer.at);
  },
);

testWithPermissions(
  "a short destiny playtest has players win chapters while their cast dies",
  async () => {
    const trials: TrialRecord[] = [], onTrial = (trial: TrialRecord) => trials.push(trial);
    const figures = runPlaytest("destiny", {
      seed: "test",
      lore: await briskLore(),
      size: 512,
      length: 0.008,
      onTrial,
    });
    const { players, stuck, chaptersWon, recastings, minutesToHook } = figures;
    assert.ok(
      players === 4 && stuck === 0 && chaptersWon >= 3 && recastings > 0,
      JSON.stringify(figures),
    );
    assert.ok(minutesToHook > 0.5 && minutesToHook < 2, JSON.stringify(figures));
    assert.equal(replay(Buffer.concat(trials[1].recording)).hash, trials[1].hash);
  },
);

testWithPermissions("a destiny that no chapter can carry on is counted as stuck", async () => {
  const { declarations } = await briskLore(), chapters = chaptersOf({ declarations });
  const lore = {
    declarations: declarations.filter(({ name }) =>
      !chapters.get(name)?.settles.includes("called")
    ),
  };
  const figures = runPlaytest("destiny", { seed: "test", lore, size: 512, length: 0.001 });
  assert.deepEqual([figures.stuck, figures.finishedShare], [4, 0]);
});
