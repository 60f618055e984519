import { type Command, InvalidArgumentError } from "commander";
import { IS_PACKAGED } from "../layout.ts";
import { someText } from "./parsers.ts";

const REALM_NAME = /^[a-z0-9][a-z0-9-]{0,31}$/;

function realmName(text: string): string {
  if (REALM_NAME.test(text)) return text;
  throw new InvalidArgumentError(
    "It has 1 to 32 small letters, digits and hyphens, and starts with no hyphen.",
  );
}

function place(text: string): string {
  if (!/^[a-z][a-z0-9+.-]+:\/\//i.test(text)) return someText(text);
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError(
      "It must be a path, or the http or https URL of a Deno KV database.",
    );
  }
  if (url.username || url.password) {
    throw new InvalidArgumentError("Put the token in DENO_KV_ACCESS_TOKEN, and not in the URL.");
  }
  return url.href;
}

/** The flags that say where a realm and its accounts are kept. */
export function addPlaceFlags(command: Command): Command {
  return command
    .option(
      "--data <place>",
      `a folder, or a Deno KV URL, for the world (default: ${
        IS_PACKAGED ? "your own data folder" : "./data"
      })`,
      place,
    )
    .option("--realm <name>", "which of several worlds (default: main)", realmName)
    .option(
      "--accounts <place>",
      "a file or a Deno KV URL for accounts and the log (default: with --data)",
      place,
    )
    .option("--files <dir>", "the folder for lore and backups, when --data is a URL", someText);
}
