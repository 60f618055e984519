/**
 * Lore tried out in small generated worlds. None of this reads a file.
 * `walkthrough.ts` and `read_through.ts` are imported by their own names, so that a preview does not load the bots.
 */
export { previewQuest } from "../../../sim/story/mod.ts";
export { previewWeird } from "../../../sim/story/weird/preview.ts";
export { destinyLines, previewDestiny } from "./destiny_text.ts";
export { FAITH_KINDS, faithLines, previewFaith } from "./faith_text.ts";
export { QUICK_WORLDS, TestPlayer } from "./player.ts";
export { Playhouse, smallWorld } from "./playhouse.ts";
export { previewLines } from "./preview_text.ts";
export { sayingsOf } from "./sayings.ts";
export { runTest, type TestResult } from "./tests.ts";
export { weirdLines } from "./weird_text.ts";
