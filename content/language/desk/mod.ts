/** What the desk's page and its server agree on. */
export type * from "./messages.ts";
export * from "./names.ts";
