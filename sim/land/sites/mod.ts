export { floorChunk } from "./floor_chunk.ts";
export * from "./graph.ts";
export type * from "./layout.ts";
export { graphOf } from "./plot/mod.ts";
export { layOut } from "./lay_out.ts";
