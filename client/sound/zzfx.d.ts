export const ZZFX: {
  volume: number;
  buildSamples(...parameters: number[]): number[];
  playSamples(channels: number[][], volumeScale: number, rate: number): unknown;
};
