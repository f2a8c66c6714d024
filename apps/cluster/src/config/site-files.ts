import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { errorMessage } from "@tusker/rpc";
import { fail, parseXml, readProperty, type XmlElement } from "@tusker/scheduler-queues";
import { UsageError } from "../errors.js";
import type { Assignment } from "./config.js";

const CORE_SITE = "core-site.xml";
const INCLUDE_DEPTH_MAX = 8;

/** The `*-site.xml` files of a folder such as `/etc/hadoop/conf`, in the order in which Hadoop loads them. */
export function readSiteFolder(folder: string): Assignment[] {
  const names = readdirSync(folder).filter((name) => /^[^.].*-site\.xml$/.test(name));
  if (names.length === 0) throw new UsageError(`${folder} holds no *-site.xml file. Name a file instead.`);
  return names
    .sort()
    .sort((a, b) => Number(b === CORE_SITE) - Number(a === CORE_SITE))
    .flatMap((name) => readSiteFile(join(folder, name)));
}

export function readSiteFile(file: string, depth = 0): Assignment[] {
  try {
    return assignmentsIn(parseXml(readFileSync(file), "configuration"), file, depth);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`${file} cannot be read as a Hadoop configuration. ${errorMessage(error)}`);
  }
}

function assignmentsIn(parent: XmlElement, file: string, depth: number): Assignment[] {
  return parent.children.flatMap((element) => {
    if (element.name === "configuration") return assignmentsIn(element, file, depth);
    if (element.name.endsWith(":include")) return include(element, file, depth);
    if (element.name !== "property") fail(element, `expected <property>, not <${element.name}>`);
    const { name, untrimmed, isFinal } = readProperty(element);
    // As in Hadoop, an empty value sets nothing, though it can be final.
    return [{ name, value: untrimmed || undefined, origin: file, isFinal, isFromSiteFile: true }];
  });
}

function include(element: XmlElement, file: string, depth: number): Assignment[] {
  const href = element.attributes.href ?? fail(element, `<${element.name}> needs an href`);
  if (depth === INCLUDE_DEPTH_MAX) fail(element, `${href} includes itself, or lies too many includes deep`);
  const included = resolve(dirname(file), href);
  const fallback = element.children.find(({ name }) => name.endsWith(":fallback"));
  if (fallback && !existsSync(included)) return assignmentsIn(fallback, file, depth);
  return readSiteFile(included, depth + 1);
}
