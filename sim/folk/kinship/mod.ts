export { nameTie, termFor, termForBlood } from "./naming.ts";
export { isHero, pedigreeOf, type Relative } from "./pedigree.ts";
export * from "./ties.ts";
