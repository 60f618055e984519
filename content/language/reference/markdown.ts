/** Markdown laid out as `deno fmt` would leave it. */

export function code(text: string): string {
  return `\`${text}\``;
}

export function loreBlock(text: string): string {
  return `\`\`\`lore\n${text}\n\`\`\``;
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = [head, ...rows].map((row) => row.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const [top = [], ...body] = cells;
  return [top, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

export function linkTo(heading: string): string {
  return `[${heading}](#${heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")})`;
}
