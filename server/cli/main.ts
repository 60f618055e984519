import { CommanderError } from "commander";
import { Failure } from "../failure.ts";
import { makeProgram } from "./program.ts";

const WRONG_CALL = 2;

try {
  await makeProgram().parseAsync(Deno.args, { from: "user" });
} catch (error) {
  // Commander has already printed the help or the complaint.
  if (error instanceof CommanderError) Deno.exit(error.exitCode === 0 ? 0 : WRONG_CALL);
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
