/** Five colours as 0xRRGGBB, dark to light. Shadows lean blue and lights lean yellow. */
export type Ramp = readonly [number, number, number, number, number];

export const INK = 0x1c1826;

export const GRASS: Ramp = [0x27583c, 0x3a7d40, 0x54a046, 0x66b24c, 0x8fd05e];
export const LEAF: Ramp = [0x173a34, 0x1f5a3c, 0x2f8244, 0x58ac48, 0x9cd65a];
export const FIR: Ramp = [0x142c34, 0x1a4840, 0x266a4c, 0x3e9058, 0x78bc6c];
export const DIRT: Ramp = [0x6a4838, 0x9a7048, 0xbe9458, 0xd0aa68, 0xe6c888];
export const ROCK: Ramp = [0x3a2a34, 0x5e403c, 0x86593f, 0xa87a4e, 0xc8a068];
export const WATER: Ramp = [0x24488c, 0x3068b4, 0x4490d4, 0x78c4ec, 0xe4f8f8];
export const WOOD: Ramp = [0x38242c, 0x5c382e, 0x845434, 0xac7840, 0xd4a458];
export const STONE: Ramp = [0x3a3850, 0x5c6074, 0x888e98, 0xb0b6b4, 0xdcdccc];
export const RED_TILE: Ramp = [0x54203a, 0x8c2c38, 0xbc4838, 0xdc7044, 0xf4a460];
export const PLASTER: Ramp = [0x80706c, 0xac9c88, 0xd4c4a4, 0xf0e4c0, 0xfcf8e4];
export const GOLD: Ramp = [0x6c4028, 0xa86c24, 0xdca030, 0xf8d050, 0xfcf4b0];
export const VERDIGRIS: Ramp = [0x1c3c48, 0x246060, 0x348874, 0x58b08c, 0x98d8ac];

/** The step of a ramp nearest to `level`, from 0 to 4. */
export function tone(ramp: Ramp, level: number): number {
  return ramp[Math.max(0, Math.min(4, Math.round(level)))] ?? INK;
}
