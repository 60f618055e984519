import assert from "node:assert/strict";
import { arrange } from "../../../client/sound/music/arrangement.ts";
import { Programme, themeOf } from "../../../client/sound/music/programme.ts";
import { readScore } from "../../../client/sound/music/score.ts";
import { type ThemeName, THEMES } from "../../../content/art/music/mod.ts";
import { STINGS } from "../../../content/art/music/stings.ts";
import { around } from "./places.ts";

function scoreWith(lines: string, form = "one") {
  return readScore(`title Trial
    pace 120
    bar 4
    level 1
    part tune flute/reed 1
    part harp harp 0.5 from a2
    section one
    ${lines}
    form ${form}`);
}

function secondsOf(text: string, turn: number) {
  const score = readScore(text);
  return arrange(score, { turn, chance: () => 0.5 }).pulses * 60 / score.pace;
}

Deno.test("every score can be read: a piece lasts one to three minutes, and a sting a few seconds", () => {
  for (const text of Object.values(THEMES).flatMap(({ scores }) => scores)) {
    for (const seconds of [secondsOf(text, 0), secondsOf(text, 1)]) {
      assert.ok(seconds > 60 && seconds < 180, `${readScore(text).title} lasts ${seconds} s`);
    }
  }
  for (const [name, text] of Object.entries(STINGS)) assert.ok(secondsOf(text, 0) < 6, name);
});

Deno.test("a short line goes round, follows the chords, and may hold a note over a bar line", () => {
  const { notes } = scoreWith(`chords Am | F C
    tune a4:6 bb4 - |
    harp 1:2 3+5:2`).forms[0][0].section;
  const played = (name: string) =>
    notes.filter(({ part }) => part.name === name).map(({ at, pitch }) => `${at}:${pitch}`).join(
      " ",
    );
  assert.equal(played("tune"), "0:69 6:70");
  assert.equal(played("harp"), "0:45 2:48 2:52 4:53 6:52 6:55");
});

Deno.test("a faulty score says where and why", () => {
  const faults = {
    "tune a4:4 | a4:3": "section one: tune, bar 2: it has 3 pulses, and a bar has 4",
    "tune a4:5 | a4:3": "section one: tune, bar 1: it has 5 pulses, and a bar has 4",
    "tune a4:12 |": "section one: tune, bar 2: it has 8 pulses, and a bar has 4",
    "tune h4:4": 'section one: tune, bar 1: "h4" is not a note',
    "tune a4:long": 'section one: tune, bar 1: "long" is not a number above 0',
    "harp 1:4": "section one: harp, bar 1: it has no chord",
    "chords Am7": 'section one: "Am7" is not a chord',
    "chords C | F\ntune -:4 | -:4 | -:4": "section one: chords has 2 bars, which do not go into 3",
    "horn a4:4": 'a line starts with "horn", which is no part of a section',
    "part horn tuba 1": 'part horn: there is no instrument "tuba"',
  };
  for (const [lines, fault] of Object.entries(faults)) {
    assert.throws(() => scoreWith(lines), { message: `Trial: ${fault}` });
  }
  assert.throws(() => scoreWith("tune a4:4", "one two"), /form: there is no section "two"/);
  assert.throws(() => scoreWith("tune a4:4", "one-horn"), /form: there is no part "horn"/);
});

Deno.test("a repeat passes to the next instrument, is graced, and leaves out what the form says", () => {
  const score = scoreWith("tune a4:2 b4:2\nharp a2:4", "one one-harp");
  const { notes, pulses } = arrange(score, { turn: 0, chance: () => 0 });
  assert.equal(pulses, 8);
  assert.deepEqual(notes.map(({ instrument, pitch }) => `${instrument} ${pitch}`), [
    ...["flute 69", "harp 45", "flute 71"],
    ...["reed 71", "reed 69", "reed 71"],
  ]);
});

Deno.test("each place has its theme: a boss before a site, and the night before a town", () => {
  const cases: [Parameters<typeof around>[0], ThemeName | null][] = [
    [{}, "country"],
    [{ town: "west" }, "west"],
    [{ town: "east", shelter: "room" }, "east"],
    [{ isNight: true }, "night"],
    [{ town: "east", isNight: true }, "night"],
    [{ town: "east", isNight: true, shelter: "inn" }, "east"],
    [{ site: "temple", isNight: true }, "temple"],
    [{ site: "fortress", boss: { phase: 1, isBeaten: false } }, "boss"],
    [{ site: "fortress", boss: { phase: 3, isBeaten: true } }, null],
    [{ site: "dungeon", boss: { phase: 1, isBeaten: false }, isFallen: true }, null],
  ];
  for (const [place, theme] of cases) {
    assert.equal(themeOf(around(place)), theme, JSON.stringify(place));
  }
  assert.equal(themeOf(null), "title");
});

/** Follows a programme four times a second, and lists what it changes. */
function listener() {
  const programme = new Programme(() => 0);
  let now = 0;
  return {
    finish: () => programme.finished(now),
    stay(theme: ThemeName | null, seconds: number) {
      const changes: string[] = [];
      for (const end = now + seconds; now < end; now += 0.25) {
        const change = programme.follow(theme, now);
        if (change) changes.push(change.is === "stop" ? "stop" : readScore(change.score).title);
      }
      return changes;
    },
  };
}

Deno.test("stepping in and out of a village keeps its piece, and leaving it ends the piece", () => {
  const { stay } = listener();
  assert.deepEqual(stay("west", 10), ["The Reeve's Round"]);
  for (let step = 0; step < 5; step++) {
    assert.deepEqual([...stay("country", 4), ...stay("west", 1)], []);
  }
  assert.deepEqual(stay("country", 8), ["stop", "The Long Road"]);
  assert.deepEqual(stay("west", 5), ["stop"]);
  assert.deepEqual(stay("west", 20), ["Bees and Ledgers"]);
});

Deno.test("a piece is followed by a rest and then another, but a boss neither waits nor rests", () => {
  const { stay, finish } = listener();
  assert.deepEqual(stay("night", 10), ["Owl Light"]);
  finish();
  assert.deepEqual(stay("night", 45), []);
  assert.deepEqual(stay("night", 10), ["Banked Embers"]);
  assert.deepEqual(stay("boss", 0.5), ["stop", "What Keeps the Hall"]);
  finish();
  assert.deepEqual(stay("boss", 0.25), ["What Keeps the Hall"]);
  assert.deepEqual(stay(null, 0.25), ["stop"]);
});
