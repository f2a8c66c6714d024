import { readFileSync } from "node:fs";
import { PACKAGE_FILE } from "./entries.js";

export const { description: DESCRIPTION, version: VERSION }: { description: string; version: string } =
  JSON.parse(readFileSync(PACKAGE_FILE, "utf8"));
