import assert from "node:assert/strict";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import type { Bot } from "../../../../sim/bot/mod.ts";
import { askTo, gathering, say } from "../../../support/fellows.ts";
import { restarted } from "../../../support/sandbox.ts";

const heardBy = ({ chat }: Bot) =>
  chat.filter(({ from, channel }) => from && channel !== "whispered")
    .map(({ from, text }) => `${from}: ${text}`);

test("a whisper reaches one player, whatever their name, and can be answered", async () => {
  const { sandbox, seats, bots } = await gathering(["Anna", "Глеб Рыжий", "Vera"]);
  const [anna, gleb] = bots;
  assert.match(say(sandbox, gleb, "/r what")!, /Nobody has whispered/);
  say(sandbox, anna, "/W глеб рыжий <b>mind</b>: the wolf");
  say(sandbox, gleb, "/r thanks");
  assert.deepEqual(bots.map(heardBy), [
    ["Глеб Рыжий: thanks"],
    ["Anna: <b>mind</b>: the wolf"],
    [],
  ]);
  seats[2].leave();
  assert.deepEqual(
    ["/w Vera hi", "/w Olga hi", "/w Anna hi", "/w Глеб Рыжий", "/w"]
      .map((line) => say(sandbox, anna, line)),
    [
      "Vera is not playing now.",
      'No player is called "Olga".',
      "That is you.",
      "Add your words after the name: /w Глеб Рыжий hello",
      "Type /w NAME WORDS: whisper.",
    ],
  );
  assert.match(say(sandbox, anna, "/help")!, /\/w NAME[^]*\/ignore NAME/);
});

test("a whisper that could be for either of two goes to neither without a colon", async () => {
  const { sandbox, bots: [gleb, ...annas] } = await gathering(["Gleb", "Anna", "Anna Maria"]);
  assert.match(say(sandbox, gleb, "/w Anna Maria lies")!, /Anna or Anna Maria/);
  say(sandbox, gleb, "/w Anna: Maria lies");
  say(sandbox, gleb, "/w Anna Maria: hello");
  assert.deepEqual(annas.map(heardBy), [["Gleb: Maria lies"], ["Gleb: hello"]]);
});

test("one who is ignored is not heard in any way, even after a restart", async () => {
  const first = await gathering(["Anna", "Pest"]);
  say(first.sandbox, first.bots[1], "/duel Anna");
  say(first.sandbox, first.bots[0], "/ignore pest");
  assert.deepEqual(first.bots[0].view.fellows.invitations, []);
  const sandbox = restarted(first.sandbox);
  const [anna, pest] = ["Anna", "Pest"].map((name) => sandbox.join(name).client);
  for (const line of ["hey", "/all hey", "/w Anna hey", "/invite Anna"]) say(sandbox, pest, line);
  const { invitations, ignored } = anna.view.fellows;
  assert.deepEqual([heardBy(anna), invitations, ignored], [[], [], ["Pest"]]);
  say(sandbox, anna, "/unignore Pest");
  say(sandbox, pest, "sorry");
  assert.deepEqual(heardBy(anna), ["Pest: sorry"]);
});

test("an invitation lapses, and can be neither repeated, rushed nor taken by another", async () => {
  const { sandbox, bots: [anna, gleb, vera] } = await gathering(["Anna", "Gleb", "Vera", "Oleg"]);
  say(sandbox, anna, "/trade Gleb");
  const invitation = gleb.view.fellows.invitations[0].id;
  assert.match(say(sandbox, anna, "/trade Gleb")!, /yet to answer/);
  assert.match(askTo(sandbox, vera, "accept", { invitation }), /no longer stands/);
  askTo(sandbox, gleb, "decline", { invitation });
  assert.match(say(sandbox, anna, "/trade Gleb")!, /only just declined/);
  const answers = ["Vera", "Oleg", "Gleb"].flatMap((name) =>
    ["/invite", "/duel", "/trade"].map((command) => say(sandbox, anna, `${command} ${name}`))
  );
  assert.match(answers[7]!, /too fast/);
  assert.equal(vera.view.fellows.invitations.length, 3);
  sandbox.run(30_000);
  assert.deepEqual(vera.view.fellows.invitations, []);
});
