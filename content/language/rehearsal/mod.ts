/** Lore tried out in small generated worlds. None of this reads a file. */
export { previewQuest } from "../../../sim/story/mod.ts";
export { QUICK_WORLDS, TestPlayer } from "./player.ts";
export { Playhouse, smallWorld } from "./playhouse.ts";
export { previewLines } from "./preview_text.ts";
export { sayingsOf } from "./sayings.ts";
export { runTest, type TestResult } from "./tests.ts";
export { type Walkthrough, walkThrough } from "./walkthrough.ts";
