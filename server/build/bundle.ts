import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { basename, extname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { Failure } from "../failure.ts";
import { type Build, keptOrBuilt } from "./kept_build.ts";

/** Bodies are in base 64, to cross to the server as JSON. */
export interface BundleFile {
  path: string;
  type: string;
  identity: string;
  br?: string;
  gzip?: string;
}

export interface Bundle {
  /** What a client shows to the game in order to be let in. */
  build: string;
  /** Changes with any file. */
  revision: string;
  files: BundleFile[];
}

export interface BuildOptions {
  root: string;
  isDev: boolean;
  /** Keeps a running game's name for its client, across a rebuild under `dev`. */
  build?: string;
}

/** These share what they have in common, and fetch what they `import()` only when it is needed. */
const GAME_ENTRIES = { main: "client/main.tsx", ground_worker: "client/render/ground_worker.ts" };
/** Each is bundled apart, so the game's page loads nothing of the desk's or the console's. */
const OTHER_ENTRIES = {
  soundscape: "client/sound/soundscape.ts",
  sound_worker: "client/sound/synth/worker.ts",
  desk: "client/desk/main.tsx",
  admin: "client/admin/main.tsx",
  chronicle: "client/chronicle/main.ts",
  atlas_worker: "client/chronicle/atlas_worker.ts",
};
const DEV_ENTRIES = { gallery: "client/gallery/main.ts", reload: "client/dev/reload.ts" };

/** With the client's own files, these decide what is built. The lock stands for the packages. */
const RECIPE = ["server/build/bundle.ts", "deno.json", "deno.lock"];

const TEXT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".map": "application/json",
};
/** What code and styles may import as a file of its own. */
const FILE_TYPES: Record<string, string> = {
  ".woff2": "font/woff2",
  ".woff": "font/woff",
  ".ttf": "font/ttf",
  ".otf": "font/otf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * No rule, art or painter does anything by being imported, so one whose exports are unused is left
 * out. Otherwise a folder's `mod.ts` would bring all of the writers' vocabulary to every player.
 */
function leavingOutUnused(root: string): esbuild.Plugin {
  const pure = ["sim", "content/art", "client/paint"].map((folder) => join(root, folder, "/"));
  return {
    name: "leaving out unused",
    setup: (build) =>
      build.onResolve({ filter: /^\..*\.ts$/ }, ({ resolveDir, path: relative }) => {
        const path = join(resolveDir, relative);
        return pure.some((folder) => path.startsWith(folder)) ? { path, sideEffects: false } : null;
      }),
  };
}

/** Builds the client, unless its last build is still good. Throws a `Failure` with a line for each error. */
export async function buildClient(options: BuildOptions): Promise<Bundle> {
  const { root, isDev } = options;
  const name = isDev ? "client_dev" : "client";
  const assets = await keptOrBuilt({ root, name }, () => buildAssets(options));
  const pathOf = (entry: string, extension = ".js"): string =>
    assets.find(({ path }) => path.startsWith(`/assets/${entry}-`) && path.endsWith(extension))
      ?.path ?? "";
  const templateIn = (folder: string): Promise<string> =>
    Deno.readTextFile(join(root, "client", folder, "index.html"));
  const [game, desk, admin] = await Promise.all([
    templateIn("."),
    templateIn("desk"),
    templateIn("admin"),
  ]);
  const pageOf = (template: string, entry: string): string =>
    template.replaceAll("%SCRIPT%", pathOf(entry)).replaceAll("%STYLES%", pathOf(entry, ".css"));
  const revision = createHash("sha256")
    .update(game + desk + admin + assets.map(({ path }) => path).join())
    .digest("hex").slice(0, 16);
  const build = options.build ?? revision;

  const pages: Record<string, string> = {
    "/": pageOf(game, "main")
      .replaceAll("%GROUND_WORKER%", pathOf("ground_worker"))
      .replaceAll("%ATLAS_WORKER%", pathOf("atlas_worker"))
      .replaceAll("%SOUNDSCAPE%", pathOf("soundscape"))
      .replaceAll("%SOUND_WORKER%", pathOf("sound_worker"))
      .replaceAll("%BUILD%", build),
    "/desk": pageOf(desk, "desk"),
    "/admin": pageOf(admin, "admin"),
  };
  if (isDev) {
    pages["/gallery"] = galleryPage(pathOf("gallery"));
    const reload = `<script type="module" src="${pathOf("reload")}" data-revision="${revision}">`;
    for (const [path, html] of Object.entries(pages)) {
      pages[path] = html.replace("</head>", `${reload}</script></head>`);
    }
  }
  const files = Object.entries(pages).map(([path, html]) =>
    packed(fileOf(path, Buffer.from(html), ".html"), options)
  );
  return { build, revision, files: [...files, ...assets] };
}

/** Ends esbuild's own process. A later build starts it again. */
export const stopBuilding: () => Promise<void> = esbuild.stop;

async function buildAssets(options: BuildOptions): Promise<Build<BundleFile[]>> {
  const { root, isDev } = options;
  const shared = {
    absWorkingDir: root,
    outdir: "assets",
    publicPath: "/assets",
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    chunkNames: "part-[name]-[hash]",
    loader: Object.fromEntries(
      Object.keys(FILE_TYPES).map((extension) => [extension, "file"] as const),
    ),
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    jsx: "automatic",
    jsxImportSource: "preact",
    minify: !isDev,
    sourcemap: isDev,
    logLevel: "silent",
    plugins: [leavingOutUnused(await Deno.realPath(root))] as esbuild.Plugin[],
  } as const;
  try {
    const builds = [
      await esbuild.build({
        ...shared,
        entryPoints: GAME_ENTRIES,
        splitting: true,
      }),
      await esbuild.build({
        ...shared,
        entryPoints: { ...OTHER_ENTRIES, ...isDev && DEV_ENTRIES },
      }),
    ];
    const inputs = new Set(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
    const own = [...inputs].filter((path) => !/node_modules\/|^<|:/.test(path));
    const made = builds.flatMap(({ outputFiles }) => outputFiles).map(({ path, contents }) =>
      packed(fileOf(`/assets/${basename(path)}`, contents, extname(path)), options)
    );
    return { made, inputs: [...RECIPE, ...own] };
  } catch (error) {
    const { errors } = error as Partial<esbuild.BuildFailure>;
    if (!errors) throw error;
    const lines = errors.map(({ location: at, text }) =>
      `${at ? `${at.file}:${at.line}:${at.column + 1}: ` : ""}error: ${text}`
    );
    throw new Failure(lines.join("\n"));
  }
}

function fileOf(path: string, contents: Uint8Array, extension: string): BundleFile {
  const type = FILE_TYPES[extension] ?? `${TEXT_TYPES[extension]}; charset=utf-8`;
  return { path, type, identity: contents.toBase64() };
}

function packed(file: BundleFile, { isDev }: BuildOptions): BundleFile {
  // Under `dev` the files cross only loopback, and a quick rebuild matters more.
  if (isDev || /woff|png/.test(file.type)) return file;
  const contents = Uint8Array.fromBase64(file.identity);
  // The two highest levels take ten times as long, and a start after any change waits for this.
  // So only what every player loads is worth one of them. The desk is the largest file, and few load it.
  const isForPlayers = /^\/assets\/(main|part-chunk|ground_worker|sound)/.test(file.path);
  const quality = isForPlayers ? 10 : file.path.startsWith("/assets/desk-") ? 4 : 9;
  const br = brotliCompressSync(contents, {
    params: { [constants.BROTLI_PARAM_QUALITY]: quality },
  });
  return { ...file, br: br.toBase64(), gzip: gzipSync(contents, { level: 9 }).toBase64() };
}

function galleryPage(script: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Gallery</title>` +
    `<link rel="icon" href="data:,"><script type="module" src="${script}"></script></head>` +
    `<body></body></html>`;
}
