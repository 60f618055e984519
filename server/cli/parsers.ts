import { InvalidArgumentError } from "commander";

const MAX_SEED_LENGTH = 200;

export function wholeNumber(
  { least, most }: { least: number; most: number },
): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Also catches a flag whose value was left out, so that the next flag was taken for it. */
export function someText(text: string): string {
  if (text.trim() === "" || text.startsWith("--")) {
    throw new InvalidArgumentError("It needs a value.");
  }
  return text;
}

export function seedText(text: string): string {
  if ([...text].length <= MAX_SEED_LENGTH) return someText(text);
  throw new InvalidArgumentError(`It is at most ${MAX_SEED_LENGTH} characters.`);
}

/** Gives its origin alone. */
export function siteUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(
    "It must be like https://example.org or http://192.168.1.5:8000, with no path.",
  );
}
