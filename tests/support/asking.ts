import assert from "node:assert/strict";
import { type Bot, type Sandbox, takeLeave, talkTo } from "../../sim/bot/mod.ts";
import { distance } from "../../sim/core/mod.ts";
import { residentsOf } from "../../sim/folk/hearsay/mod.ts";
import { buildOf, type Person, settlementOf } from "../../sim/folk/people.ts";
import { order } from "./sandbox.ts";

/** A bot's side of a talk with villagers, by the requests that the page sends. */
export function talker(sandbox: Sandbox, bot: Bot) {
  const { world } = sandbox.game;
  const said = () => bot.view.dialogue!.lines.map(({ text }) => text).join(" ");
  const labels = () => bot.view.dialogue!.menu!.topics.map(({ label }) => label);
  /** Picks topics in turn, by their labels, and gives the last reply. */
  function ask(...path: (string | [string, string])[]) {
    for (const [label, name] of path.map((step) => [step].flat())) {
      const before = bot.view.dialogue!,
        topic = labels().findIndex((each) => each.startsWith(label));
      assert.ok(topic >= 0, `${label} is not among ${labels()}`);
      bot.view.ask({ kind: "ask", turn: before.turn, topic, ...name && { name } });
      assert.ok(sandbox.runUntil(() => bot.view.dialogue !== before, 2000), label);
    }
    return bot.view.dialogue ? said() : "";
  }
  const leave = () => sandbox.play(bot, takeLeave(bot));
  /** Walks up to someone, and gets past any quest of theirs to the topics. Gives their greeting. */
  function meet({ givenName, familyName, id }: Readonly<Person>) {
    if (bot.view.dialogue) leave();
    order(sandbox, bot, `teleport ${givenName} ${familyName}`);
    const [body] = bot.sees("villager").filter(({ name }) => name === givenName)
      .sort((a, b) => distance(a, bot.hero) - distance(b, bot.hero));
    assert.equal(sandbox.play(bot, talkTo(bot, body.id))?.menu?.person, id);
    const greeting = said();
    if (bot.view.dialogue!.menu!.form === "aside") ask("About something else");
    return greeting;
  }
  /** The grown people of a settlement whose names are theirs alone. */
  function adultsOf(settlement = settlementOf(world.folk, [...world.folk.heroes.values()][0]).id) {
    const all = world.plan.settlements.flatMap(({ id }) => residentsOf(world.folk, id));
    const residents = residentsOf(world.folk, settlement);
    return residents.filter((who) =>
      buildOf(who, world.time) === "adult" &&
      residents.every((other) => other === who || other.givenName !== who.givenName) &&
      all.every((other) =>
        other === who || other.givenName + other.familyName !== who.givenName + who.familyName
      )
    );
  }
  return { ask, meet, leave, labels, adultsOf, menu: () => bot.view.dialogue!.menu! };
}
