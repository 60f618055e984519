export * from "./carrying.ts";
export * from "./grapevine.ts";
export * from "./memories.ts";
export * from "./regard.ts";
export * from "./rumours.ts";
export * from "./tidings.ts";
