import assert from "node:assert/strict";
import fc from "fast-check";
import { Atlas } from "../../../content/art/atlas/mod.ts";
import { Archive } from "../../../server/chronicle/archive.ts";
import { PUBLIC_EXCERPTS, PUBLIC_TABLES } from "../../../server/chronicle/messages.ts";
import { Scribe } from "../../../server/chronicle/scribe.ts";
import { decodeEntry, encodeChange } from "../../../server/store/encoding.ts";
import { excerpting } from "../../../server/store/excerpts.ts";
import { type Change, type HeroId, Records } from "../../../sim/core/mod.ts";
import { fullNameOf, type Hero } from "../../../sim/folk/people.ts";
import { recordDeed } from "../../../sim/folk/troubles/deeds.ts";
import { Background } from "../../../sim/game/background.ts";
import { createWorld } from "../../../sim/game/mod.ts";
import { World } from "../../../sim/game/world.ts";
import { foundCompany } from "../../../sim/society/factions/companies.ts";
import { factionsIn } from "../../../sim/society/factions/faction.ts";
import { handOver, holdingsIn, keyOfHolding } from "../../../sim/society/factions/holdings.ts";
import { factionKindsOf } from "../../../sim/society/factions/kinds.ts";
import { relationOf } from "../../../sim/society/factions/relations.ts";
import { shrinesIn } from "../../../sim/society/faiths/faith.ts";
import { partsOf } from "../../../sim/society/faiths/parts.ts";
import { declareWar } from "../../../sim/society/war/treaties.ts";
import { shippedLore } from "../../support/lore.ts";

let world: Change[] | undefined;

async function openChronicle() {
  const lore = await shippedLore();
  world ??= createWorld({ seed: "test", size: 512, lore });
  const archive = new Archive(new Records(world), () => lore);
  const scribe = new Scribe(archive, (error) => assert.ifError(error));
  const trimmings = { script: "/a.js", styles: "/a.css", painter: "/b.js" };
  function read(path: string) {
    const url = `http://127.0.0.1/chronicle/${path}`;
    const { status, body } = scribe.reply({ url, takesGzip: false, trimmings });
    const html = new TextDecoder().decode(body);
    return { status, html, text: html.replace(/<[^>]*>/g, "") };
  }
  const someone = [...archive.folk.people.values()]
    .find(({ died, father, spouse }) => died === null && father && spouse)!;
  const change = (edits: object) =>
    archive.amend([{ table: "people", key: someone.id, value: { ...someone, ...edits } }]);
  return { archive, read, someone, change };
}

Deno.test("every family, place, event, relic, nation, faction and faith has a page, and so do people", async () => {
  const { archive, read, someone } = await openChronicle(), { folk, annals, nations } = archive;
  // So small a world may have made none.
  const relic = { id: 999, name: "the Spoon", made: 1, keeper: someone.id, lost: null };
  archive.amend([{ table: "relics", key: relic.id, value: relic }]);
  const shelves = {
    people: [...folk.people.values()].filter(({ id }) => id % 15 === 1),
    families: [...annals.families.values()],
    places: [...folk.settlements.values()],
    events: [...annals.events.values()],
    relics: [...annals.relics.values()],
    nations: [...nations.values()],
    factions: [...archive.society.factions.values()],
    faiths: [...archive.society.faiths.values()],
  };
  for (const [shelf, records] of Object.entries(shelves)) {
    assert.ok(records.length > 0, shelf);
    for (const { id } of records) {
      const { status, html } = read(`${shelf}/${id}`);
      assert.equal(status, 200, `${shelf}/${id}`);
      assert.doesNotMatch(html, /undefined|NaN|null|\[object/, `${shelf}/${id}`);
      // A browser ends a paragraph at any block within it, which breaks the layout.
      assert.doesNotMatch(html, /<p[ >](?:(?!<\/p>).)*<(?:div|p|ol|ul)[ >]/, `${shelf}/${id}`);
    }
  }
});

Deno.test("a person's page leads back to a founder, and names their tie to anyone", async () => {
  const { archive: { folk }, read, someone } = await openChronicle();
  const { html } = read(`people/${someone.id}`);
  let founder = someone;
  while (founder.father) founder = folk.people.get(founder.father);
  assert.ok(html.includes(`href="/chronicle/people/${founder.id}"`));

  const father = folk.people.get(someone.father!), kin = `people/${someone.id}/kin`;
  const sought = encodeURIComponent(fullNameOf(father));
  assert.ok(read(`${kin}?q=${sought}`).html.includes(`${kin}?to=${father.id}"`));
  assert.ok(
    read(`${kin}?to=${father.id}`).text
      .includes(`${fullNameOf(father)} is ${fullNameOf(someone)}'s father.`),
  );
});

Deno.test("a death in play is written into the life of the dead and of the widowed", async () => {
  const { read, someone, change } = await openChronicle();
  assert.match(read(`people/${someone.id}`).text, /Living, aged \d+/);
  change({ died: 300.5, fate: { text: "of a wolf's bite", annal: null } });
  assert.match(read(`people/${someone.id}`).text, /Died of a wolf's bite, aged \d+/);
  const widowed = `Widowed, when ${fullNameOf(someone)} died.`;
  assert.ok(read(`people/${someone.spouse}`).text.includes(widowed));
});

Deno.test("search is blind to case and accents, and finds the beginnings of words", async () => {
  const { read, someone, change } = await openChronicle();
  const finds = (sought: string) =>
    read(`search?q=${encodeURIComponent(sought)}`).html.includes(`/people/${someone.id}"`);
  assert.ok(!finds("zoe quuxley"));
  change({ givenName: "Zoë", familyName: "Quuxley" });
  assert.deepEqual(["zoe quuxley", "QÚUX ZOË", "uuxley", "..."].map(finds), [
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("markup in a name or a search stays text", async () => {
  const { read, someone, change } = await openChronicle();
  const markup = `"><i>Ann</i>`;
  change({ givenName: markup });
  const search = `search?q=${encodeURIComponent(markup)}`;
  for (const path of [`people/${someone.id}`, `people/${someone.spouse}`, search]) {
    const { html } = read(path);
    assert.ok(html.includes("&quot;>&lt;i>Ann") && !html.includes("<i>"), path);
  }
});

Deno.test("a bad address gets a page that says what is wrong with it", async () => {
  const { read } = await openChronicle();
  for (
    const path of ["people/0", "people/01", "people/x", "people/1/x", "nations/x", "constructor"]
  ) {
    assert.equal(read(path).status, 404, path);
  }
  const faults = {
    [`search?q=${"a".repeat(81)}`]: /“q” can have at most 80 characters/,
    "events?from=-1": /“from” must be a whole number/,
    "people?life=both": /“life” must be one of living, dead/,
    "families?page=999": /This list has \d+ page/,
  };
  for (const [path, fault] of Object.entries(faults)) assert.match(read(path).text, fault);

  const paths = fc.constantFrom("search", "people", "events", "people/1/kin", "families");
  const fields = fc.constantFrom("q", "in", "page", "to", "family", "place", "kind", "from");
  const values = fc.oneof(fc.string({ unit: "binary" }), fc.integer().map(String));
  fc.assert(
    fc.property(paths, fc.dictionary(fields, values), (path, query) => {
      assert.ok([200, 400, 404].includes(read(`${path}?${new URLSearchParams(query)}`).status));
    }),
    { seed: 5 },
  );
});

Deno.test("births, weddings, deaths and players' deeds are written up as they happen", async () => {
  const { archive, read, someone } = await openChronicle();
  const played = new World(structuredClone(world!), await shippedLore()), seen = new Map();
  played.events.listen((event) => seen.set(event.kind, event));
  new Background(played).runHours(40 * 24);
  const { people, households } = played.folk, { settlement } = households.get(someone.household);
  const text = `<b>Anna</b> fed ${fullNameOf(someone)}.`;
  const account = { kind: "deed", title: "A Loaf", text, settlement, actors: [someone.id] };
  const deed = recordDeed(played, account);
  archive.amend(played.records.takeChanges());
  const told = { person_born: /was born to/, persons_wed: / married /, person_died: / died / };
  for (const [kind, words] of Object.entries(told)) {
    const person = people.get(seen.get(kind).person);
    const { text } = read(`places/${households.get(person.household).settlement}`);
    const register = text.split("Births, weddings and deaths")[1].split("People by decade")[0];
    assert.ok(register.includes(fullNameOf(person)), kind);
    assert.match(register, words);
    assert.equal(read(`people/${person.id}`).status, 200);
  }
  for (const path of ["", `events/${deed}`, `places/${settlement}`, `people/${someone.id}`]) {
    assert.match(read(path).html, /&lt;b(>|&gt;)Anna&lt;\/b(>|&gt;) fed <a /, path);
  }
  for (const { id } of [...archive.annals.events.values()].filter(({ year }) => year > 300)) {
    assert.equal(read(`events/${id}`).status, 200);
  }
});

Deno.test("a site's page tells its past and leads to its dead, and its events lead back to it", async () => {
  const { archive, read } = await openChronicle(), index = read("sites").html;
  assert.ok(archive.sites.size >= 3);
  for (const { id, name, rise, fall, dead, relic } of archive.sites.values()) {
    const { html } = read(`sites/${id}`), link = `href="/chronicle/sites/${id}"`;
    const paths = [`events/${rise}`, `events/${fall}`, ...dead.map((each) => `people/${each}`)];
    for (const path of paths) assert.ok(html.includes(`href="/chronicle/${path}"`), path);
    for (const back of [`events/${fall}`, `search?q=${name}`, relic && `relics/${relic}`]) {
      if (back) assert.ok(read(back).html.includes(link), back);
    }
    assert.ok(index.includes(link));
  }
  assert.equal(read("sites/999").status, 404);
});

const HOSTILE = "<b>x</b>";

/** A world in which a player's company has taken a settlement, and the crown has gone to war over it. */
async function openConquest() {
  const { archive, read } = await openChronicle(), lore = await shippedLore();
  const played = new World(structuredClone(world!), lore), { records, folk } = played;
  const captain = 1 as HeroId,
    { settlement, holder: loser } = [...holdingsIn(records).values()].at(-1)!;
  const { nation } = folk.settlements.get(settlement), excerptsIn = excerpting(PUBLIC_EXCERPTS);
  const hero = {
    id: captain,
    name: `Ann${HOSTILE}`,
    nation,
    stock: { coin: 9999 },
    playedTicks: 0,
  };
  folk.heroes.put(captain, hero as Partial<Hero> as Hero);
  const { id } = foundCompany(played, captain, {
    kind: [...factionKindsOf(lore).values()].find(({ nature }) => nature === "company")!,
    name: `Band${HOSTILE}`,
    banner: { field: "purple", trim: "black", division: "bend", charge: "bee", ink: "gold" },
    seat: settlement,
  });
  factionsIn(records).edit(id).charter!.ranks[0].name = `Rank${HOSTILE}`;
  handOver(played, { settlement, site: null }, id);
  declareWar(played, [loser, id]);
  function save() {
    const entries = records.takeChanges().map(encodeChange);
    const told = entries.filter(([table]) => PUBLIC_TABLES.includes(table));
    archive.amend([...told, ...excerptsIn(entries)].map(decodeEntry));
  }
  return { archive, read, played, save, id, loser, settlement, captain };
}

Deno.test("a company that takes a settlement is a realm, is linked everywhere, and stays text", async () => {
  const { archive, read, played, save, id, loser, settlement } = await openConquest();
  const [x, y] = archive.geography().seats.find((seat) => seat.id === settlement)!.centre;
  const painted = () =>
    new Atlas(archive.geography())
      .paint({ x: (x >> 1) - 12, y: (y >> 1) + 6, width: 24, height: 8, scale: 0.5 }, {
        land: false,
      });
  const green = (rgba: Uint8ClampedArray) =>
    rgba.reduce((sum, it, n) => n % 4 === 1 ? sum + it : sum, 0);
  const before = green(painted());
  save();
  assert.ok(green(painted()) < before * 0.9, "Its land is washed with purple.");

  const war = relationOf(played.records, [id, loser])!.annal;
  const paths = ["factions", `factions/${loser}`, `places/${settlement}`, "places", "atlas"];
  for (const path of [...paths, `events/${war}`, "search?q=band"]) {
    const { html } = read(path);
    assert.ok(html.includes(`href="/chronicle/factions/${id}"`), path);
    assert.ok(html.includes("Band&lt;b>x") && !html.includes(HOSTILE), path);
  }
  const { html, text } = read(`factions/${id}`);
  for (const name of ["Band", "Ann", "Rank"]) assert.ok(html.includes(`${name}&lt;b>x`), name);
  assert.ok(!html.includes(HOSTILE) && html.includes(`href="/chronicle/events/${war}"`));
  assert.match(text, /at war/);
  const nation = read(`nations/${played.folk.settlements.get(settlement).nation}`).html;
  assert.ok(!nation.includes(`href="/chronicle/places/${settlement}"`));
});

Deno.test("the geography is made again for a new holder or shrine, and not for a day's tax", async () => {
  const { archive, played: { records }, save, settlement } = await openConquest();
  const changes = (edit: () => unknown) => {
    const before = archive.geography();
    edit();
    save();
    return archive.geography() !== before;
  };
  assert.ok(changes(() => {}));
  assert.ok(!changes(() => holdingsIn(records).edit(keyOfHolding({ settlement })).owed += 5));
  const [shrine] = [...shrinesIn(records).values()].flat();
  assert.ok(changes(() => shrinesIn(records).put(settlement, [shrine, shrine, shrine, shrine])));
});

Deno.test("a faith's page tells its creed, leads to its founder and cause, and outlives that cause", async () => {
  const { archive, read } = await openChronicle(), { faiths } = archive.society;
  const faith = [...faiths.values()].find(({ founder, cause }) => founder && cause)!;
  const { html, text } = read(`faiths/${faith.id}`), link = `href="/chronicle/faiths/${faith.id}"`;
  const { tenets, taboos, rites, boons } = partsOf(await shippedLore(), faith);
  for (const { name } of [...tenets, ...taboos, ...rites, ...boons, ...faith.holyDays]) {
    assert.ok(text.toLowerCase().includes(name.toLowerCase()), name);
  }
  for (const path of [`people/${faith.founder}`, `events/${faith.cause}`, `places/${faith.seat}`]) {
    assert.ok(html.includes(`href="/chronicle/${path}"`) && read(path).html.includes(link), path);
  }
  const living = [...archive.folk.people.values()].filter(({ died }) => died === null).length;
  const followers = [...faiths.values()].map(({ id }) => archive.society.followersOf(id));
  assert.equal(followers.reduce((sum, count) => sum + count), living);

  const sect = {
    id: 999,
    name: HOSTILE,
    parent: faith.id,
    founder: null,
    prophet: 1,
    cause: 999_999,
  };
  archive.amend([{ table: "faiths", key: sect.id, value: { ...faith, ...sect } }]);
  for (const path of ["faiths", `faiths/${faith.id}`, "faiths/999", "atlas", "search?q=x"]) {
    const { html } = read(path);
    assert.ok(html.includes("&lt;b>x") && !html.includes(HOSTILE), path);
  }
});
