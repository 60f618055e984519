import { faultInName, faultInPassword, tidyName } from "../../../sim/game/credentials.ts";
import type { Credentials, Failure } from "../api.ts";

export type Intent = "create" | "sign_in";

/** What is wrong with each field, and with the attempt as a whole. */
export type Faults = Partial<Record<keyof Credentials | "form", string>>;

/** What is plain without asking the server, which has the last word. */
export function faultsIn({ name, password }: Credentials, intent: Intent): Faults {
  const isNew = intent === "create";
  const faults = {
    name: name === "" ? "Type a name." : isNew && faultInName(tidyName(name)),
    password: password === "" ? "Type a password." : isNew && faultInPassword(password),
  };
  return Object.fromEntries(Object.entries(faults).filter(([, fault]) => fault));
}

export function faultsFrom({ status, field, error }: Failure): Faults {
  const usual = status === 401 ? "password" : status === 409 ? "name" : "form";
  return { [field ?? usual]: status === 409 ? `${error} If it is yours, sign in.` : error };
}
