import type { Ramp } from "../../../../content/art/palette.ts";
import type { Material } from "../materials.ts";
import type { Facade, Span } from "./facade.ts";
import type { Roofing } from "./shell.ts";

/** How a nation builds. The trades are the same everywhere, and hang their tools on these. */
export interface Manner {
  /** One storey under a gable, with room for a sign above the door. */
  cottage(facade: Facade, roof: Ramp): void;
  /** Two storeys, with windows in the upper. */
  townhouse(facade: Facade, roof: Ramp): void;
  /** Fills a stretch of the ground floor. */
  windows(facade: Facade, span: Span): void;
  door(facade: Facade): void;
  roofing(ramp: Ramp): Roofing;
  /** What its towers are made of. */
  towerWall: Material;
  /** What it builds with beside the water. */
  weatherboard: Material;
}
