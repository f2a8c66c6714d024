import { build } from "./pnpm.mjs";

process.exitCode = build(process.argv.slice(2), "inherit").status ?? 1;
