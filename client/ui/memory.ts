/** What this browser keeps between visits. */
export type Keepsake =
  | "name"
  | "volume"
  | "music_volume"
  | "ambience_volume"
  | "effects_volume"
  | "reduced_motion"
  | "reduced_flashing"
  | "text_size"
  | "keys"
  | "buttons"
  | "knows_controls"
  | "knows_drawing"
  | "knows_homes"
  | "knows_making"
  | "knows_improving"
  | "knows_selling"
  | "lessons_given"
  | "reloaded_at";

/** Null when it was never kept, or when the browser forbids storage. */
export function recall(keepsake: Keepsake): string | null {
  try {
    return localStorage.getItem(`wyrdmarch.${keepsake}`);
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function remember(keepsake: Keepsake, value: string): boolean {
  try {
    localStorage.setItem(`wyrdmarch.${keepsake}`, value);
    return true;
  } catch {
    return false;
  }
}
