import type { Staff } from "../../sim/game/hosting/console_messages.ts";

export interface SectionProps {
  staff: Staff;
  onShutOut(): void;
}

export const timeText = (time: number): string => new Date(time).toLocaleString("sv");

export function bytesText(bytes: number): string {
  if (bytes < 1000) return `${Math.round(bytes)} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
