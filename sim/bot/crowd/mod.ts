export * from "./commons.ts";
export * from "./light_bot.ts";
export * from "./roaming.ts";
export * from "./spreading.ts";
