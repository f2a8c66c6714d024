import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { errorMessage } from "@tusker/rpc";
import { fail, parseXml, readProperty, XML_BYTES_MAX, type XmlElement } from "@tusker/scheduler-queues";
import { UsageError } from "../errors.js";
import type { Assignment } from "./config.js";
import { readHead } from "./read-head.js";

const CORE_SITE = "core-site.xml";
/** For one file, with those of the files that it includes. */
const INCLUDES_MAX = 100;

/** The `*-site.xml` files of a folder such as `/etc/hadoop/conf`, in the order in which Hadoop loads them. */
export async function readSiteFolder(folder: string): Promise<Assignment[]> {
  const names = readdirSync(folder).filter((name) => /^[^.].*-site\.xml$/.test(name));
  if (names.length === 0) throw new UsageError(`${folder} holds no *-site.xml file. Name a file instead.`);
  names.sort().sort((a, b) => Number(b === CORE_SITE) - Number(a === CORE_SITE));
  return (await Promise.all(names.map((name) => readSiteFile(join(folder, name))))).flat();
}

export async function readSiteFile(file: string): Promise<Assignment[]> {
  const assignments: Assignment[] = [];
  let includes = 0;

  async function readFile(origin: string): Promise<void> {
    try {
      await readElements(parseXml(await readHead(origin, XML_BYTES_MAX), "configuration"), origin);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new UsageError(`${origin} cannot be read as a Hadoop configuration. ${errorMessage(error)}`);
    }
  }

  async function readElements({ children }: XmlElement, origin: string): Promise<void> {
    for (const element of children) {
      if (element.name === "configuration") await readElements(element, origin);
      else if (element.name.endsWith(":include")) await include(element, origin);
      else assignments.push(assignmentOf(element, origin));
    }
  }

  function include(element: XmlElement, origin: string): Promise<void> {
    const href = element.attributes.href ?? fail(element, `<${element.name}> needs an href`);
    if (++includes > INCLUDES_MAX)
      fail(
        element,
        `${href} includes itself, or is past the limit of ${INCLUDES_MAX} includes. Merge the files`,
      );
    const included = resolve(dirname(origin), href);
    const fallback = element.children.find(({ name }) => name.endsWith(":fallback"));
    return fallback && !existsSync(included) ? readElements(fallback, origin) : readFile(included);
  }

  await readFile(file);
  return assignments;
}

function assignmentOf(element: XmlElement, origin: string): Assignment {
  if (element.name !== "property") fail(element, `expected <property>, not <${element.name}>`);
  const { name, untrimmed, isFinal } = readProperty(element);
  // As in Hadoop, an empty value sets nothing, though it can be final.
  return { name, value: untrimmed || undefined, origin, isFinal, isFromSiteFile: true };
}
