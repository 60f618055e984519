export const ZZFX: {
  sampleRate: number;
  buildSamples(...parameters: number[]): number[];
};
