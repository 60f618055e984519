import assert from "node:assert/strict";
import { pagesOf } from "../../../../client/ui/destiny/state.ts";
import { Crier } from "../../../../client/ui/hud/crier.ts";

Deno.test("a rush of news is all shown, in order, and never more than two lines at once", () => {
  const crier = new Crier(), news = ["a", "b", "c", "d", "e"], seen = new Set<string>();
  for (const text of news) crier.cry({ text }, 0);
  for (let nowMs = 0; nowMs < 10_000; nowMs += 100) {
    crier.pass(nowMs);
    assert.ok(crier.shown.value.length <= 2);
    for (const { text } of crier.shown.value) seen.add(text);
  }
  assert.deepEqual([[...seen], crier.shown.value], [news, []]);
});

Deno.test("a refusal that is repeated takes one line", () => {
  const crier = new Crier();
  for (const nowMs of [0, 50, 100]) crier.cry({ text: "Your pack is full." }, nowMs);
  assert.equal(crier.shown.value.length, 1);
});

Deno.test("a long letter is turned a page at a time, and loses no line", () => {
  const lines = [..."abcde"].map((letter) => letter.repeat(100));
  const pages = pagesOf({ form: "letter", title: "From home", lines, coda: ["Yours."] });
  assert.deepEqual(pages.map((page) => [page.lines.length, page.coda]), [[2, []], [2, []], [1, [
    "Yours.",
  ]]]);
  assert.deepEqual(pages.flatMap((page) => page.lines), lines);
});
