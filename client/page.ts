/** A value that the build wrote into the page. */
export function pageSetting(
  name: "build" | "ground-worker" | "atlas-worker" | "soundscape" | "sound-worker",
): string {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`);
  if (!meta) throw new Error(`The page has no setting called ${name}.`);
  return meta.content;
}
