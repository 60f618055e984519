import asc from "assemblyscript/asc";

const FOLDER = new URL("../../sim/land/kernel/", import.meta.url);
export const COMPILED_KERNEL = new URL("compiled.ts", FOLDER);

/** The kernel as a module of bytes. It is checked in, so that nobody needs the compiler to play. */
export async function compileKernel(): Promise<string> {
  const source = await Deno.readTextFile(new URL("noise.as", FOLDER));
  const { error, stderr, binary } = await asc.compileString(source, {
    optimizeLevel: 3,
    enable: "simd",
    runtime: "stub",
    noAssert: true,
    initialMemory: 1,
  });
  if (error || !binary) throw new Error(`The noise kernel does not compile:\n${stderr}`);
  const rows = binary.join(", ").match(/\S.{0,95}(?:,|$)/g) ?? [];
  return "// Compiled from noise.as by `deno task kernel`.\n// deno-fmt-ignore\n" +
    `export const KERNEL_BYTES = Uint8Array.of(\n  ${rows.join("\n  ")}\n);\n`;
}

if (import.meta.main) await Deno.writeTextFile(COMPILED_KERNEL, await compileKernel());
