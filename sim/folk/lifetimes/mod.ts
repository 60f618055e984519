export { AGEING_YEARS, slowAgeing } from "./ageing.ts";
export { apprentice } from "./apprentices.ts";
export { betrothalsIn, breakBetrothal } from "./betrothals.ts";
export { die } from "./deaths.ts";
export { lifeHour } from "./hour.ts";
export { apprenticeshipsIn, vacanciesIn } from "./houses.ts";
export { moveTo } from "./moving.ts";
export { isProtected } from "./protection.ts";
export { canWed, isSingle, wed } from "./weddings.ts";
