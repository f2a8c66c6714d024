import { errorMessage } from "@tusker/rpc";
import { UsageError } from "../errors.js";
import type { Assignment } from "./config.js";
import { parseYaml } from "./parse-yaml.js";
import { readHead } from "./read-head.js";
import { isSettingName } from "./resolve.js";

const YAML_BYTES_MAX = 1 << 20;

/** Nested mappings spell dotted names: `sort: { bufferSize: 64MB }` is `sort.bufferSize`. */
export async function readYamlAssignments(file: string): Promise<Assignment[]> {
  let text = "";
  let document: unknown;
  try {
    const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding.js");
    const bytes = await readHead(file, YAML_BYTES_MAX);
    if (bytes.length > YAML_BYTES_MAX)
      throw new Error(
        `It is over the limit of ${YAML_BYTES_MAX >> 20} MB. Give a job its data with --files.`,
      );
    text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    // YAML takes a lone CR for a line end, and the library does not.
    document = parseYaml(text.replace(/\r\n?/g, "\n")) ?? {};
  } catch (error) {
    const hint = text.includes("\u00a0")
      ? "\nIt has no-break spaces, as text from a web page does. Retype them."
      : "";
    throw new UsageError(`${file} cannot be read as YAML in UTF-8: ${errorMessage(error).trim()}${hint}`);
  }
  if (!isMapping(document))
    throw new UsageError(`${file} must hold a YAML mapping, such as "sort: { bufferSize: 64MB }".`);
  return flatten(document, "", file);
}

function flatten(mapping: Record<string, unknown>, prefix: string, origin: string): Assignment[] {
  return Object.entries(mapping).flatMap(([key, value]) => {
    const name = prefix + key;
    // A heading whose entries are all commented out.
    if (value === null) return [];
    return isMapping(value) && !isSettingName(name)
      ? flatten(value, `${name}.`, origin)
      : [{ name, value, origin }];
  });
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
