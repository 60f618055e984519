import { DEFENCES } from "./defences.ts";
import { FURNITURE } from "./furniture.ts";
import { GREAT_HALL } from "./great_hall.ts";
import { LANDMARKS } from "./landmarks.ts";
import { LIVELIHOOD } from "./livelihood.ts";
import { OUTWORKS } from "./outworks.ts";
import { PIT } from "./pit.ts";
import { PLANTS } from "./plants.ts";
import { REMAINS } from "./remains.ts";
import { ROCKS } from "./rocks.ts";
import { SHRUBS } from "./shrubs.ts";
import { TREES } from "./trees.ts";
import { VILLAGE } from "./village.ts";
import { WORKROOM } from "./workroom.ts";

/** No prop's picture reaches further than this from the tile that it stands on, in tiles. */
export const PROP_REACH = { west: 4, east: 7, north: 7, south: 1 };

/** All but those of sites, which a page fetches only when it comes to one. */
export const COMMON_PAINTERS = {
  ...TREES,
  ...PLANTS,
  ...SHRUBS,
  ...ROCKS,
  ...VILLAGE,
  ...FURNITURE,
  ...DEFENCES,
  ...OUTWORKS,
  ...REMAINS,
  ...LIVELIHOOD,
  ...WORKROOM,
  ...GREAT_HALL,
  ...LANDMARKS,
  ...PIT,
};
