export * from "./files.ts";
export * from "./portable.ts";
