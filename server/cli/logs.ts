import { type Command, InvalidArgumentError, Option } from "commander";
import { setTimeout as delay } from "node:timers/promises";
import { LEVELS, SOURCES, type StoredRecord } from "../../sim/game/hosting/log_records.ts";
import { type LogFilter, PAGE_RECORDS, TIME_FORMS, timeOf } from "../log/filter.ts";
import { formatRecord } from "../log/mod.ts";
import { type PlaceFlags, USUAL_REALM } from "../store/places.ts";
import { someText, wholeNumber } from "./parsers.ts";
import { addPlaceFlags } from "./place_flags.ts";

const FOLLOW_MS = 500;

type Flags = PlaceFlags & LogFilter & { follow?: boolean; json?: boolean };

function someTime(text: string): number {
  const time = timeOf(text, Date.now());
  if (time === null) throw new InvalidArgumentError(`It must be ${TIME_FORMS}.`);
  return time;
}

export function addLogsCommand(program: Command): void {
  addPlaceFlags(
    program.command("logs").description("print the log; --realm leaves out other realms' records"),
  )
    .option("--since <time>", "such as 15m, 2h, 7d or 2030-05-01T18:00", someTime)
    .option("--until <time>", "the same", someTime)
    .addOption(new Option("--level <level>", "this level or a graver one").choices(LEVELS))
    .addOption(new Option("--source <source>", "the part that wrote it").choices(SOURCES))
    .option("--player <name>", "whom it is about, or who did it", someText)
    .option(
      "--limit <n>",
      "how many of the newest",
      wholeNumber({ least: 1, most: 200_000 }),
      PAGE_RECORDS.usual,
    )
    .addOption(
      new Option("--follow", "go on printing what is written, until Ctrl-C; not with --json")
        .conflicts([
          "json",
          "until",
        ]),
    )
    .option("--json", "print the records as one JSON array")
    .action(logs);
}

async function logs({ limit = 0, ...flags }: Flags): Promise<void> {
  const { withUsers } = await import("./users.ts");
  const show = (records: StoredRecord[]): void => {
    for (const record of records) {
      const fields = (record.realm ?? USUAL_REALM) === USUAL_REALM
        ? record.fields
        : { ...record.fields, realm: record.realm ?? "" };
      console.log(
        `${new Date(record.time).toLocaleDateString("sv")} ${formatRecord({ ...record, fields })}`,
      );
    }
  };
  await withUsers(flags, async ({ book }) => {
    let { records, earlier, latest: after } = await book.read({ ...flags, limit });
    while (earlier !== null && records.length < limit) {
      const page = await book.read({ ...flags, limit: limit - records.length, before: earlier });
      [records, earlier] = [page.records.concat(records), page.earlier];
    }
    if (flags.json) return console.log(JSON.stringify(records));
    show(records);
    while (flags.follow) {
      ({ records, latest: after } = await book.read({ ...flags, after }));
      show(records);
      if (records.length === 0) await delay(FOLLOW_MS);
    }
  });
}
