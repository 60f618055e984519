import assert from "node:assert/strict";
import { type Bot, type Sandbox, takeLeave, talkTo } from "../../../sim/bot/mod.ts";
import { type PersonId, TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { fullNameOf } from "../../../sim/folk/people.ts";
import { PAGE_TICKS } from "../../../sim/game/families.ts";
import type { FamilyPage, FamilyView, Who } from "../../../sim/game/family_pages.ts";
import { Refusal } from "../../../sim/game/mod.ts";
import type { Inscription } from "../../../sim/land/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

function pageOf<View extends FamilyView>(
  sandbox: Sandbox,
  bot: Bot,
  view: View,
  who: Who | null = null,
) {
  bot.view.ask({ kind: "family", view, of: who && { kind: who.kind, id: who.id } });
  sandbox.run(400);
  return bot.view.family as Extract<FamilyPage, { view: View }>;
}

function read<Kind extends Inscription["kind"]>(sandbox: Sandbox, bot: Bot, kind: Kind) {
  order(sandbox, bot, `teleport ${kind}`);
  const { request } =
    bot.view.land.readablesNear(bot.hero, 600).flatMap(([x, y, seen]) =>
      seen === kind ? { request: { kind: "read", x, y } as const } : []
    )[0];
  bot.view.ask(request);
  sandbox.run(300);
  const [line] = bot.view.dialogue!.lines;
  sandbox.play(bot, takeLeave(bot));
  const inscription = sandbox.game.world.land.plan.inscriptions
    .find(({ tile }) => `${tile}` === `${request.x},${request.y}`);
  return { line, request, inscription: inscription as Extract<Inscription, { kind: Kind }> };
}

test("a newcomer is told whose child they are, once, and their mother knows them", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { people, heroes } = sandbox.game.world.folk, [hero] = heroes.values();
  const mother = people.get(hero.mother);
  sandbox.run(1000);
  assert.ok(
    bot.chat[0].text.includes(`${fullNameOf(mother)} and ${fullNameOf(people.get(hero.father))}`),
  );
  assert.deepEqual(restarted(sandbox).join("Anna").client.chat, []);

  order(sandbox, bot, `teleport ${fullNameOf(mother)}`);
  sandbox.run(500);
  const speakers = bot.sees("villager").filter(({ name }) => name === mother.givenName).map(
    ({ id }) => {
      const lines = sandbox.play(bot, talkTo(bot, id))?.lines;
      sandbox.play(bot, takeLeave(bot));
      return lines?.find(({ speaker }) => speaker)?.speaker;
    },
  );
  assert.equal(speakers.find((speaker) => speaker?.person === mother.id)?.tie, "your mother");
});

test("an invited friend wears the tie, and their lines meet at one ancestor", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client;
  const gleb = sandbox.join("Gleb", { inviter: "Anna" }).client;
  sandbox.run(1500);
  const tag = anna.view.kin.get(anna.sees("hero")[0].id)!;
  assert.match(tag, /^your .*cousin$/);
  assert.ok(gleb.chat.some(({ text }) => text.includes("Anna") && text.includes(tag)));
  const { top, yours, theirs, subject } = pageOf(sandbox, anna, "tie", { kind: "hero", id: 2 });
  assert.deepEqual(
    [subject.tie, yours.line.at(-1)!.tie, theirs.line.at(-1)!.name, yours.line.length],
    [tag, "you", "Gleb", theirs.line.length],
  );
  for (const { line: [child] } of [yours, theirs]) {
    const { parents } = pageOf(sandbox, anna, "tree", child);
    assert.ok(parents.some(({ parent }) => parent.id === top[0].id));
  }
  assert.throws(() => sandbox.join("Vera", { inviter: "Nobody" }), Refusal);
});

test("the tree walks up to a founder a step at a time, and down again", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { line } = pageOf(sandbox, bot, "founders");
  assert.ok(line.length >= 8);
  assert.equal(new Set(line.map(({ tie }) => tie)).size, line.length);
  assert.ok(sandbox.game.world.folk.people.get(line[0].id as PersonId).born <= 0);
  line.forEach((card, at) => {
    const { parents, children } = pageOf(sandbox, bot, "tree", card);
    assert.ok(at === 0 || parents.some(({ parent }) => parent.id === line[at - 1].id));
    assert.ok(card.tie === "you" || children.some(({ name }) => name === line[at + 1].name));
  });
  assert.equal(pageOf(sandbox, bot, "tree", { kind: "person", id: 9_999_999 }), null);
});

test("a flood of questions about the tree gets few answers, the last among them", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, answers = new Set();
  for (let id = 1; id <= 60; id++) {
    bot.view.ask({ kind: "family", view: "tree", of: { kind: "person", id } });
    sandbox.run(1000 / 60);
    answers.add(bot.view.family);
  }
  sandbox.run(400);
  assert.ok(answers.size <= 2 + TICKS_PER_SECOND / PAGE_TICKS);
  assert.equal(bot.view.family?.subject.id, 60);
});

test("graves, signposts and memorials say what is true, to someone who stands by them", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { folk, records } = sandbox.game.world;

  const grave = read(sandbox, bot, "grave"), dead = folk.people.get(grave.inscription.person);
  assert.equal(grave.line.speaker?.name, fullNameOf(dead));
  assert.ok(grave.line.speaker.title.endsWith(`${Math.floor(dead.died!)}`));
  assert.ok(grave.line.text.includes(dead.fate!.text));

  const memorial = read(sandbox, bot, "memorial");
  assert.equal(memorial.line.text, openAnnals(records).events.get(memorial.inscription.annal).text);

  const post = read(sandbox, bot, "signpost"), arms = post.line.text.split("\n");
  assert.equal(arms.length, post.inscription.pointers.length);
  for (const { to, way } of post.inscription.pointers) {
    const arrow = { north: "↑", east: "→", south: "↓", west: "←" }[way];
    assert.ok(arms.some((arm) => arm.startsWith(`${arrow} ${folk.settlements.get(to).name}, `)));
  }

  bot.view.ask(grave.request);
  bot.view.ask({ ...post.request, x: post.request.x + 1 });
  sandbox.run(300);
  assert.equal(bot.view.dialogue, null);
});
