import assert from "node:assert/strict";
import { BOOK_LIMITS, LogBook } from "../../server/log/book.ts";
const LIMITS = { records: 50, waiting: 200, scanned: 20 };
const textsOf = ({ records }) => records.map(({ text }) => text);

Deno.test("two writers share one log, which is bounded, and can be paged and followed without a gap", async () => {
  using kv = await Deno.openKv(":memory:");
  const books = ["east", "west"].map((realm) => new LogBook({ realm, limits: LIMITS })),
    [east] = books;
  const write = (from: number, to: number) => {
    for (let at = from; at < to; at++) {
      books[at % 2].sink({
        time: at,
        level: at % 10 ? "info" : "error",
        source: "web",
        text: `${at}`,
        fields: { player: at % 3 ? "Boris" : "Åsa" },
      });
    }
    return Promise.all(books.map((book) => book.flush()));
  };
  await write(0, 4);
  for (const book of books) book.open(kv);
  await write(4, 90);
  const all: string[] = [];
  for (let before: number | null = Infinity; before !== null;) {
    const page = await east.read({ before, limit: 7 });
    all.unshift(...textsOf(page));
    before = page.earlier;
  }
  assert.deepEqual([all.length, new Set(all).size], [50, 50]);

  const { latest: after } = await east.read({});
  await write(90, 102);
  const found = async (filter) =>
    textsOf(await east.read({ after, ...filter })).map(Number).sort((a, b) => a - b);
  assert.equal((await found({})).length, 12);
  assert.deepEqual(await found({ level: "warn" }), [90, 100]);
  assert.deepEqual(await found({ player: "ÅSA", realm: "west" }), [93, 99]);
  assert.deepEqual(await found({ since: 95, until: 96 }), [95, 96]);
  assert.deepEqual(await found({ source: "lore" }), []);
  await Promise.all(books.map((book) => book.close()));
});

Deno.test("the largest records fit, and those that cannot wait are counted", async () => {
  using kv = await Deno.openKv(":memory:");
  const book = new LogBook({ limits: { ...BOOK_LIMITS, waiting: 40 } }),
    long = "語".repeat(100_000);
  const fields = Object.fromEntries([..."abcdefghijkl"].map((name) => [name, long]));
  for (let at = 0; at < 43; at++) {
    book.sink({ time: at, level: "error", source: "browser", text: long, stack: long, fields });
  }
  book.open(kv);
  await book.flush();
  const texts = textsOf(await book.read({}));
  assert.deepEqual([texts.length, texts.at(-1).slice(0, 9)], [41, "3 records"]);
  await book.close();
});
