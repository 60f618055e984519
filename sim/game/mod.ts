export { createWorld, type WorldOptions } from "./creation.ts";
export { Game } from "./game.ts";
export * from "./host.ts";
export { Recorder, replay, type Replayed } from "./recording.ts";
export { Refusal } from "./refusal.ts";
