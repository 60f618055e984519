/** The language without its files: all of this runs in a browser too. */
export {
  describeFault,
  type Fault,
  faultOfFile,
  headlineOf,
  isError,
  nearest,
  printable,
} from "./faults.ts";
export { formatLore } from "./format.ts";
export { Lexicon, verbOf } from "./lexicon.ts";
export { LIMITS } from "./limits.ts";
export { KEYWORD_USAGES } from "./reading/mismatch.ts";
export { KEYWORDS, type Token, tokensOf } from "./reading/tokens.ts";
export { type Occurrence, SymbolIndex } from "./symbols.ts";
export { type Analysis, Workspace } from "./workspace.ts";
