import assert from "node:assert/strict";
import fc from "fast-check";
import { faultInName, keyOfName, tidyName } from "../../../sim/game/credentials.ts";

const faultIn = (typed: string) => faultInName(tidyName(typed));
const keyOf = (typed: string) => keyOfName(tidyName(typed));

Deno.test("a name may be in any script", () => {
  const names = ["Anna", "Глеб", "Οδυσσέας", "诸葛亮", "김민준", "محمد", "שָׂרָה", "अर्जुन", "สมศักดิ์"];
  const joined = ["Jean-Luc d'Arc", "O’Neil", " Ann\u00a0Lee ", "山田\u3000太郎"];
  const longest = ["e\u0301".repeat(24), "𐐷".repeat(24), Array(24).fill("a").join(" ")];
  for (const name of [...names, ...joined, ...longest, "김민준".normalize("NFD")]) {
    assert.equal(faultIn(name), null, name);
  }
});

Deno.test("a bad name is told what is wrong with it", () => {
  const cases: [RegExp, string[]][] = [
    [/3 to 24 letters/, ["", "   ", "Al", "A-l", "e\u0301e\u0301", "a".repeat(25), "𐐷𐐷"]],
    [/no digits or symbols/, ["Anna2", "<b>Ann", "Ann_a", "Ann😀", "\u0301Anna", "An \u0301na"]],
    [/invisible/, [
      "An\u200bna",
      "An\u202ena",
      "An\nna",
      "\u3164".repeat(3),
      "Anna\ufe0f",
      "Ann\ud800",
    ]],
    [/singly, between letters/, ["-Anna", "Anna'", "An  na", "An -na"]],
    [/too many marks/, [`𐐷${"\u{1e8d0}".repeat(4)}`.repeat(24)]],
    [/at most 4 marks/, [`Anx${"\u0301".repeat(5)}`]],
  ];
  for (const [words, names] of cases) {
    for (const name of names) assert.match(faultIn(name) ?? "", words, JSON.stringify(name));
  }
});

Deno.test("names that differ only in case or form are one name, and others are not", () => {
  const groups = [
    ["Anna", "ANNA", "Ａｎｎａ", "𝐀𝐧𝐧𝐚", " anna"],
    ["Straße", "STRASSE", "STRAẞE", "ſtrasse"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", "οδυσσεύσ"],
    ["İlker", "ilker", "ILKER", "ılker", "I\u0307lker"],
    ["René", "Rene\u0301", "RENÉ"],
    ["Rene"],
    ["O'Neil", "O’Neil", "oʼneil"],
    ["ﬁona", "Fiona"],
    ["Żak"],
    ["Zak"],
  ];
  for (const group of groups) assert.equal(new Set(group.map(keyOf)).size, 1, group[0]);
  assert.equal(new Set(groups.flat().map(keyOf)).size, groups.length);
});

Deno.test("every letter has the same key in either case and in every form", () => {
  for (let point = 0; point < 0x20000; point++) {
    const letter = String.fromCodePoint(point);
    if (!/\p{L}/u.test(letter)) continue;
    const forms = [letter.toUpperCase(), letter.toLowerCase(), letter.normalize("NFKD")];
    for (const form of forms.filter((form) => form !== letter)) {
      assert.equal(keyOfName(form), keyOfName(letter), letter);
    }
  }
});

Deno.test("letters and marks together have the same key in either case and in every form", () => {
  const unit = fc.constantFrom(..."aIİıiįßẞΣςΐǰŉǅé \u0301\u0307\u0323\u0328");
  fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom("NFC", "NFD", "NFKC"), (name, form) => {
      for (const other of [name.normalize(form), name.toUpperCase(), name.toLowerCase()]) {
        assert.equal(keyOfName(other), keyOfName(name));
      }
    }),
    { seed: 4, numRuns: 2000 },
  );
});
