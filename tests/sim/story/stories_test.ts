import assert from "node:assert/strict";
import { TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import { findQuest, previewQuest } from "../../../sim/story/mod.ts";
import { TRIAL } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { errand, villageWith } from "../../support/stories.ts";

async function taken(rest: string) {
  const village = await villageWith(errand(rest)), priest = village.worker("priest");
  village.stockOf(priest).coin = 50;
  village.say(priest, [0]);
  return {
    village,
    priest,
    hero: village.hero,
    told: () => village.stage.told.map(({ text }) => text),
  };
}

const WAITING = "step first\naim: Wait.\nwhen player talks to giver then succeed\n";

test("a deadline counts only the time that its player plays", async () => {
  const { village, priest } = await taken(`${WAITING}after 1 hour then fail: Late.\nend`);
  village.pass(TICKS_PER_HOUR - 20);
  village.pass(2 * TICKS_PER_HOUR, []);
  village.restart();
  assert.equal(village.journal()[0].state, "open");
  village.pass(30);
  assert.deepEqual([village.journal()[0].state, village.journal()[0].aim], ["failed", "Late."]);
  assert.equal(village.stockOf(priest).coin, 50);
});

test("the journal counts down to a deadline, and not to a timer that fails nothing", async () => {
  const { village } = await taken(
    `${WAITING}after 1 hour then tell player: Hurry.\nafter 3 hours then fail: Late.\nend`,
  );
  assert.equal(village.journal()[0].hoursLeft, 3);
  village.pass(2 * TICKS_PER_HOUR + 20);
  assert.equal(village.journal()[0].hoursLeft, 1);
  const unhurried = await taken(`${WAITING}after 1 hour then succeed\nend`);
  assert.equal(unhurried.village.journal()[0].hoursLeft, null);
});

test("`every` repeats, and a `when` on a state runs each time that it becomes true", async () => {
  const { village, told } = await taken(
    `${WAITING}every 2 minutes then tell player: tick\nwhen player has 1 fang then tell player: fang\nend`,
  );
  village.pass(370);
  assert.deepEqual(told(), ["tick", "tick", "tick"]);
  for (const fangs of [1, 2, 0, 1]) {
    village.pack().fang = fangs;
    village.pass(10);
  }
  assert.deepEqual(told().slice(3), ["fang", "fang"]);
});

test("triggers count their own player's deeds, and can name what they saw", async () => {
  const { village, hero, told } = await taken(`counter cuts
    step first
      aim: Cut.
      track cuts of 2
      when player cuts tree or player cuts bush then raise cuts by 1
      when player kills any creature called beast and beast is wolf then tell player: {A beast} down.
      when cuts is at least 2 then succeed
    end`);
  const { events } = village.stage, other = village.stage.bear("Ash");
  events.emit({ kind: "hero_harvested", hero: other, harvest: "tree" });
  events.emit({ kind: "hero_harvested", hero, harvest: "grass" });
  events.emit({ kind: "hero_harvested", hero, harvest: "bush" });
  events.emit({ kind: "hero_killed", hero, creature: "wolf" });
  village.pass(1);
  assert.deepEqual(village.journal()[0].progress, { have: 1, need: 2 });
  assert.deepEqual(told(), ["A wolf down."]);
  events.emit({ kind: "hero_harvested", hero, harvest: "tree" });
  village.pass(1);
  assert.equal(village.coin(), 12);
});

test("a chance comes up about as often as it says", async () => {
  const { village, hero, told } = await taken(
    `${WAITING}when player cuts grass\nchance 25%\ntell player: yes\notherwise\ntell player: no\nend\nend\nend`,
  );
  for (let cut = 0; cut < 400; cut++) {
    village.stage.events.emit({ kind: "hero_harvested", hero, harvest: "grass" });
  }
  village.pass(1);
  const hits = told().filter((text) => text === "yes").length;
  assert.ok(told().length === 400 && hits > 70 && hits < 130, `${hits}`);
});

test("a loop visits everyone who fits, and a snippet takes what it is handed", async () => {
  const text = errand(
    "step first\naim: x\nfor each kin as person who lives with giver then do greet with kin, 2\nsucceed\nend",
  ) +
    "snippet greet\ngiven who as person\ngiven count as number\nsay as who: {who} {count times 2}\nend";
  const village = await villageWith(text),
    priest = village.worker("priest"),
    { people } = village.stage.folk;
  const kin = people.values().filter(({ household }) => household === people.get(priest).household);
  assert.deepEqual(
    village.say(priest, [0]).split("\n").sort(),
    kin.map(({ givenName }) => `${givenName} 4`).toArray().sort(),
  );
});

const BARGAIN = `step first
  aim: Bargain.
  when player talks to giver
    give 2 bread from player to giver
    spawn 1 wolf near giver
    choice: Go on.
      choice: Done.
        succeed
      end
      choice: And a fang.
        take 1 fang from player
        succeed
      end
    end
  end
end`;

test("a dialogue left half way, or refused half way, has done nothing and can be had again", async () => {
  const { village, priest, hero } = await taken(BARGAIN);
  const untouched = () =>
    assert.deepEqual([
      village.pack().bread,
      village.stage.spawned.length,
      village.journal()[0].state,
    ], [2, 0, "open"]);
  village.say(priest, [0]);
  village.stage.events.emit({ kind: "hero_left", hero });
  village.pass(1);
  assert.equal(village.stories.conversations.sceneOf(hero), null);
  untouched();
  village.say(priest, [0, 1]);
  untouched();
  village.say(priest, [0, 0]);
  assert.deepEqual([village.pack().bread, village.stage.spawned.length, village.coin()], [
    undefined,
    1,
    12,
  ]);
});

test("a scene is the same object until the turn changes, and a choice that is not there does nothing", async () => {
  const { village, priest, hero } = await taken(BARGAIN), { stories } = village;
  stories.conversations.talk(hero, priest);
  const scene = stories.conversations.sceneOf(hero);
  for (const index of [1, -1, 0.5, NaN]) stories.conversations.choose(hero, index);
  village.pass(20);
  assert.equal(stories.conversations.sceneOf(hero), scene);
  stories.conversations.choose(hero, 0);
  assert.deepEqual(stories.conversations.sceneOf(hero)?.choices, ["Done.", "And a fang."]);
});

test("a running story survives edits: new choices, lines, steps and roles", async () => {
  const { village, priest } = await taken(`${WAITING}after 1 minute then tell player: once\nend`);
  village.pass(70);
  await village.edit(
    "# A new first line.\n" + errand(`let tip be 2 bread
    step first
      aim: Ask about {tip}.
      when player has 9 fang then fail
      after 1 minute then tell player: once
      when player talks to giver
        choice: New.
          go to second
        end
      end
    end
    step second
      aim: x
      succeed
    end`),
  );
  village.pass(70);
  assert.equal(village.journal()[0].aim, "Ask about 2 loaves.");
  assert.equal(village.stage.told.length, 1);
  village.say(priest, [0]);
  assert.equal(village.coin(), 12);
});

test("a choice added while a player reads cannot be picked by mistake", async () => {
  const { village, priest, hero } = await taken(BARGAIN);
  village.say(priest, [0]);
  await village.edit(
    errand(BARGAIN.replace("choice: Done.", "choice: Never.\nfail\nend\nchoice: Done.")),
  );
  village.stories.conversations.choose(hero, 0);
  assert.equal(village.journal()[0].state, "open");
});

const DEPOSIT = `step first
  aim: x
  give 2 bread from player to giver
  lend 1 letter to player
  when player kills wolf then succeed
end`;

for (
  const [how, text] of Object.entries({
    "is deleted": "",
    "loses its step": errand(DEPOSIT).replaceAll("first", "other"),
  })
) {
  test(`a story whose quest ${how} ends, with nothing taken from the player`, async () => {
    const { village, priest } = await taken(DEPOSIT);
    assert.deepEqual(village.pack(), { sword: 1, round_shield: 1, coin: 5, letter: 1 });
    await village.edit(text);
    assert.equal(village.journal()[0].state, "ended");
    assert.deepEqual(village.pack(), { sword: 1, round_shield: 1, coin: 5, bread: 2 });
    assert.equal(village.stockOf(priest).coin, 50);
  });
}

test("if what the player handed over is gone when a story is withdrawn, they get the reward", async () => {
  const { village, priest } = await taken(DEPOSIT);
  delete village.stockOf(priest).bread;
  village.stage.events.emit({ kind: "person_died", person: priest });
  village.pass(1);
  assert.deepEqual(village.pack(), { sword: 1, round_shield: 1, coin: 12 });
});

const LOOPS = {
  "as they are entered":
    "step first\naim: x\nif player has 1 fang then go to first\nwhen player has 1 fang then go to first\nafter 1 day then succeed\nend",
  "by their conditions":
    "step first\naim: x\nwhen player has 1 fang then go to first\nafter 1 day then succeed\nend",
};
for (const [how, steps] of Object.entries(LOOPS)) {
  test(`steps that loop ${how} stop that story alone, with its file and line`, async () => {
    const village = await villageWith(
      errand(steps) + errand(`${WAITING}end`, "other").replace("priest", "smith"),
    );
    const priest = village.worker("priest"), coin = village.stockOf(priest).coin;
    village.say(priest, [0]);
    village.say(village.worker("smith"), [0]);
    village.pack().fang = 1;
    village.pass(20);
    assert.deepEqual(village.journal().map(({ state }) => state), ["open", "ended"]);
    assert.deepEqual(village.stage.reported.map(({ file, line }) => [file, line]), [[TRIAL, 17]]);
    assert.equal(village.stockOf(priest).coin, coin);
  });
}

test("an offer that runs past its budget is reported once, and the villager still answers", async () => {
  const loops = ["a", "b", "c", "d"].map((name) => `for each ${name} as person\n`).join("");
  const village = await villageWith(
    errand(`${WAITING}end`).replace(
      "say as giver: Will you?",
      `${loops}create 1 coin for player\n${"end\n".repeat(4)}`,
    ),
  );
  const priest = village.worker("priest");
  assert.equal(village.stories.markOn(village.hero, priest), null);
  assert.match(village.say(priest), /nod/);
  assert.equal(village.stage.reported.length, 1);
  assert.equal(village.coin(), 5);
});

test("a player's name is text, and never prose", async () => {
  const village = await villageWith("chatter hello\nsay as speaker: {Player}, {player}!\nend");
  const name = "{speaker}[a|b]\\$&", hero = village.stage.bear(name);
  assert.equal(village.say(village.worker("smith"), [], hero), `${name}, ${name}!`);
});

test("a writer can try a quest that nobody would offer, and is told why one cannot start", async () => {
  const village = await villageWith(
    errand(`${WAITING}end`).replace("works as priest", "needs fang") +
      errand(`cast ghost as person who lives with giver and is dead\n${WAITING}end`, "haunted"),
  );
  for (const name of ["errand", "errand", "haunted", "missing"]) {
    village.stories.tryQuest(village.hero, name);
  }
  assert.deepEqual(village.journal().map(({ state }) => state), ["open", "failed"]);
  const told = village.stage.told.map(({ text }) => text);
  assert.match(told.at(-2)!, /`ghost` after `is dead`/);
  assert.match(told.at(-1)!, /no quest named missing/);
});

test("a preview walks the dialogue, names the condition that left a role empty, and changes nothing", async () => {
  const village = await villageWith(), { stage, lore, hero } = village;
  stage.records.takeChanges();
  const preview = () => previewQuest(findQuest(lore, "short_of_timber")!, { stage, lore, hero });
  const { offer, steps, givers } = structuredClone(preview());
  assert.deepEqual(offer?.choices.map(({ next }) => next?.outcome), [
    { is: "step", step: "fetch" },
    { is: "declined" },
  ]);
  assert.equal(steps[1].handlers[1].turn?.choices[0].next?.outcome?.is, "success");
  assert.deepEqual(stage.records.takeChanges(), []);
  assert.equal(village.stage.folk.heroes.get(hero).stock.timber, undefined);
  for (const { id } of givers) village.stockOf(id).timber = 99;
  const { vacancy } = preview();
  assert.deepEqual([vacancy?.role, vacancy?.condition], ["giver", "needs timber"]);
  assert.deepEqual(vacancy?.funnel.slice(1).map(({ left }) => left), [givers.length, 0]);
});

test("small talk that a player has heard is put by, until nothing else is left", async () => {
  const village = await villageWith(
    ["One", "Two", "Three"].map((word) =>
      `chatter say_${word.toLowerCase()}\n  say as speaker: ${word}.\nend\n`
    ).join("\n"),
  );
  const said = village.neighbours().slice(0, 4).map(({ id }) => village.say(id));
  assert.deepEqual(said.slice(0, 3).sort(), ["One.", "Three.", "Two."]);
  assert.ok(said.slice(0, 3).includes(said[3]));
});
