/**
 * Marks on the ground. `-` and `+` darken and lighten what is there, a digit is a step of the
 * mark's own ramp, and `o` is a flower's eye.
 */
export const LITTER = {
  tuft: ["..-..", "-.-.-", ".-.-."],
  blades: ["+...+", "-.+.-", "..-.."],
  litTuft: [".+..+", "+-.+-", "-..-."],
  sprig: ["-.-", ".-."],
  clover: [".++...", ".--.++", "++..--", "--...."],
  daisy: [".4.", "4o4", ".4.", ".-."],
  specks: ["4...", "-..3", ".3.-", ".-.."],
  leaves: ["32...", "-...2", "...21"],
  twig: ["1..1.", ".111.", "..--1"],
  needles: ["1...1", ".1.1.", "....."],
  puddle: [".----.", "------", ".++++."],
  pebble: [".44.", "4332", ".11-"],
  grit: ["4...", "1..4", "...1"],
  dent: ["--.", ".++"],
} as const;
