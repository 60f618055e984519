export * from "./calendar.ts";
export * from "./copy.ts";
export * from "./events.ts";
export * from "./goods.ts";
export * from "./ids.ts";
export * from "./random.ts";
export * from "./records.ts";
export * from "./space.ts";
