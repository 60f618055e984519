/** A bot that plays any quest by what its screen shows. */
export { pursue } from "./aims.ts";
export { doQuests } from "./career.ts";
export { type Answered, Quester } from "./quester.ts";
export { keepAlive, slay } from "./skirmishing.ts";
export { journeyTo, Pointing } from "./striding.ts";
export { findWork, moveOn, seekGiver } from "./work.ts";
