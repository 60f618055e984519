/** No building's picture reaches further than this from its door, in tiles. */
export const BUILDING_REACH = { side: 7, north: 11 };
