import { dirname, resolve } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import { UsageError } from "../errors.js";
import type { Assignment, Config } from "./config.js";
import { ALIASES, isHadoopName } from "./hadoop-names.js";
import { SCHEMA, type Setting } from "./schema.js";

const PARAMS_PREFIX = "params.";
/** Within this many edits of a setting, a name is taken for a slip of the finger. */
const TYPO_DISTANCE_MAX = 2;
const SHOWN_LENGTH_MAX = 200;

const SETTINGS = new Map(
  Object.entries(SCHEMA).flatMap(([section, settings]) =>
    Object.entries<Setting>(settings).map(
      ([option, [name, schema, , locate]]) => [name, { section, option, schema, locate }] as const,
    ),
  ),
);
const KNOWN_NAMES = [...SETTINGS.keys(), ...ALIASES.keys()];
const GROUPS = new Set([...SETTINGS.keys()].map(groupOf));

export interface Resolved {
  readonly config: Config;
  /** Hadoop properties that mean nothing here. */
  readonly ignored: readonly string[];
}

/** A setting may take a whole YAML mapping as its value. */
export function isSettingName(name: string): boolean {
  return SETTINGS.has(name);
}

/** Validates assignments; of two with the same meaning, the later wins. */
export function resolveConfig(
  assignments: readonly Assignment[],
  freeNamesAreParams: boolean,
  isForStreaming = false,
): Resolved {
  const sections: Record<string, Record<string, unknown>> = {};
  const params = new Map<string, string>();
  const ignored = new Set<string>();
  for (const { name, value: written, origin, isFromSiteFile } of assignments) {
    const value = isFromSiteFile ? withoutIndentation(String(written)) : written;
    const alias = ALIASES.get(name);
    const setting = SETTINGS.get(alias?.setting ?? name);
    if (setting?.section === "streaming" && !isForStreaming) {
      ignored.add(name);
    } else if (setting) {
      const parsed = setting.schema.safeParse(alias?.convert?.(value) ?? value);
      if (!parsed.success) {
        throw new UsageError(
          `${origin}: ${name} must be ${parsed.error.issues[0]?.message}, not ${shown(value)}.`,
        );
      }
      const located = setting.locate?.(folderOf(origin), String(parsed.data));
      sections[setting.section] = { ...sections[setting.section], [setting.option]: parsed.data, ...located };
    } else if (name.startsWith(PARAMS_PREFIX)) {
      params.set(name.slice(PARAMS_PREFIX.length), String(value));
    } else {
      const nearest = closest(name, KNOWN_NAMES);
      const isTypo = distance(name, nearest) <= TYPO_DISTANCE_MAX && !areSiblings(name, nearest);
      const isInGroup = name.includes(".") && GROUPS.has(groupOf(name));
      const isFree = !isTypo && origin === "-D" && (isForStreaming || !isInGroup);
      if (!isTypo && (isHadoopName(name) || isFromSiteFile)) ignored.add(name);
      else if (isFree && freeNamesAreParams) params.set(name, String(value));
      else throw unknownName(origin, name, nearest, freeNamesAreParams);
    }
  }
  return { config: { ...sections, params: Object.fromEntries(params) }, ignored: [...ignored] };
}

/** A value may be laid out on a line of its own. One that is all blank is a separator, and stays. */
function withoutIndentation(value: string): string {
  return value.trim() || value;
}

/** Hadoop has many pairs of names that differ only in `min` and `max`. */
function areSiblings(name: string, other: string): boolean {
  return name.replace("min", "max") === other.replace("min", "max");
}

/** A path in a file is relative to that file, and one in a flag to the working folder. */
function folderOf(origin: string): string {
  return resolve(origin.startsWith("-") ? "." : dirname(origin));
}

function groupOf(name: string): string {
  return name.split(".")[0]!;
}

function unknownName(origin: string, name: string, nearest: string, takesParams: boolean): UsageError {
  const asParam = takesParams ? ` To pass it to the job, call it ${PARAMS_PREFIX}${name}.` : "";
  return new UsageError(`${origin}: there is no setting ${name}. Did you mean ${nearest}?${asParam}`);
}

function shown(value: unknown): string {
  const text = String(JSON.stringify(value));
  return text.length > SHOWN_LENGTH_MAX ? `${text.slice(0, SHOWN_LENGTH_MAX)}…` : text;
}
