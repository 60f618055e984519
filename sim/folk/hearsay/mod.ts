export * from "./grapevine.ts";
export * from "./memories.ts";
export * from "./regard.ts";
export * from "./rumours.ts";
