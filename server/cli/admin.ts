import { Argument, type Command, InvalidArgumentError } from "commander";
import { MAX_BAN_DAYS, MAX_REASON_LENGTH, ROLES } from "../../sim/game/hosting/roles.ts";
import { wholeNumber } from "./parsers.ts";
import { addPlaceFlags } from "./place_flags.ts";

const actions = (): Promise<typeof import("./admin_actions.ts")> => import("./admin_actions.ts");

function reasonText(text: string): string {
  if (text.length <= MAX_REASON_LENGTH) return text;
  throw new InvalidArgumentError(`It is at most ${MAX_REASON_LENGTH} characters.`);
}

export function addAdminCommand(program: Command): void {
  const admin = program.command("admin").description(
    "manage accounts, while the server runs or not; give --data or --accounts after the command",
  );
  const command = (name: string, description: string): Command =>
    addPlaceFlags(admin.command(name).description(description)).option(
      "--json",
      "print one JSON value",
    );
  const role = (): Argument => new Argument("<role>").choices(ROLES);

  command("list", "list accounts, with their roles and bans").argument(
    "[start]",
    "how their names begin",
    "",
  )
    .action(async (start, flags) => (await actions()).list(start, flags));
  for (
    const [act, description] of [["grant", "give an account a role"], [
      "revoke",
      "take a role away",
    ]] as const
  ) {
    command(act, description).argument("<name>").addArgument(role())
      .action(async (name, role, flags) => (await actions()).take({ act, name, role }, flags));
  }
  command("kick", "send a player out of the game; they may come back").argument("<name>")
    .option("--reason <text>", "for the log", reasonText, "")
    .action(async (name, flags) =>
      (await actions()).take({ act: "kick", name, reason: flags.reason }, flags)
    );
  command("ban", "sign an account out, and keep it out").argument("<name>")
    .option(
      "--days <n>",
      "for how long (default: for good)",
      wholeNumber({ least: 1, most: MAX_BAN_DAYS }),
    )
    .option("--reason <text>", "shown to them when they try to sign in", reasonText, "")
    .action(async (name, flags) =>
      (await actions()).take(
        { act: "ban", name, reason: flags.reason, days: flags.days ?? null },
        flags,
      )
    );
  command("unban", "lift a ban").argument("<name>")
    .action(async (name, flags) => (await actions()).take({ act: "unban", name }, flags));
  command("rename", "rename an account and its characters").argument("<name>").argument(
    "<new-name>",
  )
    .action(async (name, to, flags) => (await actions()).take({ act: "rename", name, to }, flags));
  command("recover", "print a new recovery code, for one who has lost theirs").argument("<name>")
    .action(async (name, flags) => (await actions()).recover(name, flags));
  command("invite", "print a link that gives one account a role").addArgument(
    role().argOptional().default("player"),
  )
    .action(async (role, flags) => (await actions()).invite(role, flags));
  command("token", "print a new token for `bots` and /metrics").option(
    "--revoke",
    "end every token instead",
  )
    .action(async (flags) => (await actions()).token(flags));
}
