// Rewrites the parts of the root package.json that follow from the workspace. They cannot be left to
// `prepare`: an install from git reads the manifest before it builds anything.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm } from "./pnpm.mjs";
import { derivedManifest, readPackage, root } from "./workspace.mjs";

const manifest = { ...readPackage(root).manifest, ...derivedManifest() };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
process.exitCode = pnpm(["install", "--no-frozen-lockfile"], "inherit").status ?? 1;
