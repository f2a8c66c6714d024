import { cpSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["src/main.tsx", "src/styles/main.css"],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
});
cpSync("src/static", "dist", { recursive: true });
cpSync("node_modules/preact/LICENSE", "dist/PREACT-LICENSE.txt");
