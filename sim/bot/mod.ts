export * from "./bot.ts";
export * from "./coping.ts";
export * from "./dodging.ts";
export * from "./errands.ts";
export * from "./footwork.ts";
export * from "./sandbox.ts";
export * from "./swordplay.ts";
