export * from "./chunk.ts";
export * from "./codec.ts";
export { lairsIn } from "./lairs.ts";
export { makeChunk, portalAt } from "./make_chunk.ts";
export { ease, mix, noise } from "./noise.ts";
export * from "./plan.ts";
export * from "./plan_land.ts";
export * from "./tiles.ts";
