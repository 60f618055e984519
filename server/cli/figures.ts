export function printFigures(figures: Record<string, number>, { json }: { json?: boolean }): void {
  if (json) return console.log(JSON.stringify(figures));
  for (const [figure, value] of Object.entries(figures)) {
    console.log(`${figure.padEnd(26)}${Number(value.toFixed(4))}`);
  }
}
