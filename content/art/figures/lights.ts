import type { DamageType } from "../../../sim/folk/harm.ts";
import { GOLD, type Ramp } from "../palette.ts";

export const GLEAM: Ramp = [0x3068b4, 0x4490d4, 0x78c4ec, 0xe4f8f8, 0xffffff];
export const FIRE: Ramp = [0x882438, 0xd84028, 0xf48430, 0xfcd050, 0xfffce0];
export const FROST: Ramp = [0x28408c, 0x3c80d8, 0x58c0f4, 0xa8f0fc, 0xffffff];
export const BLOOD: Ramp = [0x4c1830, 0x881c30, 0xc82838, 0xf04848, 0xffe0d8];
export const VENOM: Ramp = [0x244428, 0x3c7820, 0x74b820, 0xb4e838, 0xf0fcb0];
export const SORCERY: Ramp = [0x2c1c48, 0x60288c, 0xa040cc, 0xe080f0, 0xfce4fc];
export const SUNLIGHT: Ramp = [GOLD[1], GOLD[2], GOLD[3], GOLD[4], 0xffffff];

/** The colour of a blade's trail, and of the sparks that it strikes. */
export const LIGHTS: Readonly<Record<DamageType, Ramp>> = {
  cut: GLEAM,
  pierce: GLEAM,
  blunt: GLEAM,
  fire: FIRE,
  frost: FROST,
  holy: SUNLIGHT,
};
