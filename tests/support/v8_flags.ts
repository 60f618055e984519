/**
 * A run starts dozens of programs and pages, each of which optimises the game for itself and ends
 * before most of that has paid. So V8 is told to give its dearest compiler only the hottest code.
 */
export const V8_FLAGS = [
  "--invocation-count-for-turbofan=40000",
  "--invocation-count-for-osr=5000",
];
