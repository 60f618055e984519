import type { Command } from "commander";
import { causeOf, Failure } from "../failure.ts";

const MAX_RECORDING_BYTES = 2 ** 31;

export function addReplayCommand(program: Command): void {
  program.command("replay")
    .description("play a recording again, and check that it reaches the same state")
    .argument("<file>", "made by start --record, or by playtest")
    .option("--json", "print the outcome as one JSON object")
    .action(replayFile);
}

async function replayFile(file: string, { json }: { json?: boolean }): Promise<void> {
  const { Refusal, replay } = await import("../../sim/game/mod.ts");
  const events: Record<string, number> = {};
  let outcome: ReturnType<typeof replay>;
  try {
    outcome = replay(
      await read(file),
      (game) => game.world.events.listen(({ kind }) => events[kind] = (events[kind] ?? 0) + 1),
    );
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`Cannot replay ${file}. ${error.message}`) : error;
  }
  const { ticks, inputs, marks, hash, missed, cutShort } = outcome;
  if (json) console.log(JSON.stringify({ ...outcome, events }));
  if (missed) {
    throw new Failure(
      `After ${ticks} ticks the state's hash is ${hash}, but ${missed} was recorded. ` +
        "A recording replays only on the code that made it.",
    );
  }
  if (json) return;
  console.log(`Replayed ${ticks} ticks and ${inputs} inputs. All ${marks} recorded hashes match.`);
  if (cutShort) console.log("The file ends part way through a frame, which was left out.");
  for (const [kind, count] of Object.entries(events)) console.log(`  ${kind.padEnd(16)}${count}`);
  console.log(`State hash: ${hash}`);
}

async function read(file: string): Promise<Uint8Array> {
  try {
    if ((await Deno.stat(file)).size <= MAX_RECORDING_BYTES) return await Deno.readFile(file);
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${causeOf(error)}.`);
  }
  throw new Failure(`Cannot read ${file}: a recording is at most 2 GiB.`);
}
