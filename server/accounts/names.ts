/**
 * The same for all names that differ only in case or Unicode form. These keys are stored, so a
 * change here needs a migration.
 */
export function keyOfName(name: string): string {
  // Down, up and down again is full case folding: ẞ becomes ß, then SS, then ss.
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase().normalize("NFKD");
  return folded
    .replaceAll("ς", "σ")
    // Which of I, İ, ı and i are a pair depends on the language, so all four are one letter.
    .replace(/i\p{M}+/gu, (letter) => letter.replaceAll("\u0307", ""))
    .replace(/[’ʼ]/gu, "'")
    .replaceAll("‐", "-")
    .normalize("NFC");
}
