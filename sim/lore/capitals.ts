export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
