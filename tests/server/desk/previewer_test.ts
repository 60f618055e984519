import assert from "node:assert/strict";
import example from "../../../client/desk/first_quest.lore" with { type: "text" };
import { readLoreFiles, SHIPPED_LORE } from "../../../content/language/mod.ts";
import { Playhouse, smallWorld } from "../../../content/language/rehearsal/mod.ts";
import { Previewer } from "../../../server/desk/preview/previewer.ts";
import { Background } from "../../../sim/game/background.ts";
import { BULK_TABLES } from "../../../sim/game/creation.ts";
import { World } from "../../../sim/game/world.ts";
import { encodeChange, encodeUnit } from "../../../server/store/encoding.ts";
import { Stories } from "../../../sim/story/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";

const path = "world/draft.lore";

const quest = (body: string) =>
  `quest trial
  cast giver as person who works as smith
  title: Trial
  about: A trial.
  counter kills
  step offer
    choice: Yes.
      go to main
    end
  end
  step main
    aim: Wait.
    ${body}
  end
end`;

testWithPermissions("the preview plays a draft by the game's rules", async (t) => {
  const previewer = new Previewer(), files = await readLoreFiles([SHIPPED_LORE]);
  const sources = files.map((file) => (
    { path: file.path, text: "bytes" in file ? new TextDecoder().decode(file.bytes) : "" }
  ));
  previewer.setSources(sources);
  const lore = await shippedLore(), world = smallWorld(lore, "desk");
  previewer.setWorld(encodeUnit(world.map(encodeChange)));
  const show = (text: string, more = {}) => {
    const request = { drafts: [{ path, text }], path, line: 1, person: null, moves: [], draw: 0 };
    const preview = previewer.preview({ ...request, ...more }, { id: "Anna", name: "Anna" });
    return JSON.parse(JSON.stringify(preview));
  };
  /** Clicks the buttons that start with these words, and gives what came of the last. */
  const click = (text: string, ...labels: string[]) => {
    const moves: unknown[] = [];
    for (const label of labels) {
      moves.push(show(text, { moves }).run.next.find(({ text }) => text.startsWith(label)).move);
    }
    const { beats } = show(text, { moves }).run;
    return beats.slice(beats.findLastIndex(({ is }) => is === "move") + 1)
      .map(({ is, text, goods, aim }) => `${is}: ${text ?? aim ?? goods?.map(({ text }) => text)}`);
  };

  await t.step("the example is cast, played and paid for", () => {
    const { villagers, cast } = show(example);
    assert.deepEqual([...new Set(villagers.map(({ trade }) => trade))], ["innkeeper"]);
    const [giver, order, pay] = cast.map(({ text }) => text);
    assert.ok(giver.startsWith(`${villagers[0].name} of `));
    const [other] = show(example, { person: villagers[1].id }).cast;
    assert.ok(other.text.startsWith(`${villagers[1].name} of `));
    assert.deepEqual(click(example, "I'll find", "when player talks to giver and"), [
      `supposed: ${order}`,
      "speech: Bless you, Anna. He'll never know how close it was.",
      `loss: ${order}`,
      `gain: ${pay}`,
      "success: The pedlar had his pie, and asked for seconds.",
    ]);
    assert.match(click(example, "Let him")[0], /not taken/);
    assert.match(
      show(example.replace("4-6 coin", "99999 coin")).run.beats[0].text,
      /cannot be paid/,
    );
  });

  await t.step("an empty role is traced to its condition", () => {
    const { vacancy, run } = show(example.replace("as innkeeper", "as innkeeper and has 500 fang"));
    assert.deepEqual([vacancy.role, vacancy.condition, run], ["giver", "has 500 fang", null]);
    const chatter = "chatter boast\n  require speaker has 500 fang\n  say as speaker: Fangs!\nend";
    assert.equal(show(chatter).vacancy.line, 2);
    assert.equal(
      show(chatter.replace("has 500 fang", "works as smith")).run.beats[0].text,
      "Fangs!",
    );
  });

  await t.step("events, counters and timers can be clicked through", () => {
    const hunt = quest(`when player kills any creature called beast then raise kills by 1
      when kills is at least 2 then succeed: Two.
      after 3 hours then fail: Late.
      after 2 days then fail: Never.`);
    const kill = "when player kills";
    assert.deepEqual(click(hunt, "Yes", kill), []);
    assert.deepEqual(click(hunt, "Yes", kill, kill), ["success: Two."]);
    assert.equal(click(hunt, "Yes", "when kills").at(-1), "success: Two.");
    assert.equal(click(hunt, "Yes", "after 2 days").at(-1), "failure: Late.");
  });

  await t.step("a talk is answered by the first `when` that fits, as in play", () => {
    const shadowed = quest(
      `when player talks to giver and player has no fang then say as giver: First.
      when player talks to giver then succeed`,
    );
    assert.match(show(shadowed, { moves: [{ choose: 0 }] }).run.next[1].text, /giver$/);
    const second = show(shadowed, { moves: [{ choose: 0 }] }).run.next[1].move;
    assert.equal(
      show(shadowed, { moves: [{ choose: 0 }, second] }).run.beats.at(-1).text,
      "First.",
    );
  });

  await t.step("the writer's own character plays, with their other quests under way", () => {
    const stage = new Playhouse(lore, world), hero = stage.bear("Anna");
    new Stories(stage, lore).tryQuest(hero, "short_of_timber");
    const sequel = example.replace("  let order", "  require player is on short_of_timber\n$&");
    assert.equal(show(sequel).vacancy.condition, "player is on short_of_timber");
    previewer.setWorld(encodeUnit(stage.records.all().map(encodeChange)));
    assert.match(click(sequel, "I'll find").at(-1), /^step: Cut bushes/);
    assert.match(click(sequel, "I'll find", "when player talks to giver and").at(-1), /^success/);
  });

  await t.step("moves that an edit has taken away are dropped", () => {
    assert.equal(show(example, { moves: [{ choose: 0 }, { await: "gone" }] }).run.made, 1);
  });

  await t.step("it follows the cursor, and only this file's errors pause it", () => {
    const text = `words portent_of_birds\n  - A crow.\n  - An owl.\nend\n${example}`;
    assert.deepEqual(show(text, { line: 3 }).sayings.sort(), ["A crow.", "An owl."]);
    assert.equal(show(text, { line: 20 }).name, "first_quest");
    assert.equal(
      show(`${text}test it\n  start first_quest\nend`, { line: 99 }).name,
      "first_quest",
    );
    assert.equal(show(`${text}wordz`).kind, "broken");
    const drafts = [{ path, text }, { path: "world/other.lore", text: "wordz" }];
    assert.equal(show(text, { drafts }).kind, "words");
  });

  await t.step("every shipped quest opens with something to click", () => {
    const quests = lore.declarations.filter(({ kind }) => kind === "quest");
    assert.ok(quests.length > 0);
    for (const { file, firstLine, name } of quests) {
      const preview = show("", { drafts: [], path: file, line: firstLine });
      assert.equal(preview.name, name);
      assert.ok(preview.vacancy || preview.run.next.length > 0, name);
    }
  });

  await t.step("a destiny and a chapter are cast, and a vacancy is traced to its file", () => {
    const arc = sources.find(({ path }) => path.endsWith("curse_on_the_line.lore"))!;
    const chapter = lore.declarations.find(({ name }) => name === "one_bowl_too_many")!;
    const at = (line: number, text = arc.text) =>
      show("", { drafts: [{ ...arc, text }], path: arc.path, line });
    const destiny = at(1), first = at(chapter.firstLine + 1);
    assert.deepEqual([destiny.kind, destiny.vacancy], ["destiny", null]);
    assert.ok(destiny.prophecy && destiny.cast.some(({ role }) => role === "rival"));
    assert.deepEqual([...new Set(destiny.chapters.map(({ act }) => act))], [1, 2, 3]);
    assert.deepEqual([first.kind, first.chapters.length], ["chapter", 1]);
    assert.match(first.chapters[0].aims[0], /^Ask your \w+ what is wrong/);

    const both = "  cast both as person who works as smith and works as innkeeper\n$&";
    const ofDestiny = at(chapter.firstLine + 1, arc.text.replace("  cast elder", both));
    assert.deepEqual(ofDestiny.vacantIn, { name: "curse_on_the_line", path: arc.path });
    const ofChapter = at(1, arc.text.replace("  title: One bowl too many", both));
    assert.deepEqual([ofChapter.vacancy.role, ofChapter.vacantIn.name], ["both", chapter.name]);
  });

  await t.step("people who have been born or have died since the bulk was copied are known", () => {
    const played = new World(structuredClone([...world]), lore), { people } = played.folk;
    new Background(played).runHours(20 * 24);
    const changed = played.records.takeChanges(),
      isBulk = ({ table }) => BULK_TABLES.includes(table);
    const rest = played.records.all().filter((change) => !isBulk(change));
    previewer.setWorld(encodeUnit([...rest, ...changed.filter(isBulk)].map(encodeChange)));
    const baby = [...people.values()].findLast(({ died }) => died === null)!;
    assert.ok(baby.born > 300);
    const text = example.replace(/cast giver as .*/, "$&\n  cast baby as person prefer youngest");
    assert.ok(show(text).cast.some(({ text }) => text.startsWith(`${baby.givenName} `)));
  });
});
