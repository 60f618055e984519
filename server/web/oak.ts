// oak's npm build warns on import that send() does not work. Nothing here uses send().
const warn = console.warn;
console.warn = (...words: unknown[]) => {
  if (!String(words[0]).startsWith("oak send()")) warn(...words);
};
export const { Application, Router } = await import("@oakserver/oak");
console.warn = warn;

export type { Context, Router as Routes } from "@oakserver/oak";
