import type { Credentials, Failure } from "../api.ts";

export type Intent = "create" | "sign_in";

/** What is wrong with each field, and with the attempt as a whole. */
export type Faults = Partial<Record<keyof Credentials | "form", string>>;

export const NAME_LETTERS = { least: 3, most: 24 };
export const PASSWORD_CHARACTERS = { least: 8, most: 256 };

/** What is plain without asking the server, which has the last word. */
export function faultsIn({ name, password }: Credentials, intent: Intent): Faults {
  const faults: Faults = {};
  if (name === "") faults.name = "Type a name.";
  const { length } = [...password], { least, most } = PASSWORD_CHARACTERS;
  if (length === 0) faults.password = "Type a password.";
  else if (length > most) faults.password = `Too long: ${most} characters at most.`;
  else if (length < least && intent === "create") {
    faults.password = `Too short: ${least} characters at least.`;
  }
  return faults;
}

export function faultsFrom({ status, field, error }: Failure): Faults {
  const usual = status === 401 ? "password" : status === 409 ? "name" : "form";
  return { [field ?? usual]: error };
}
