import {
  fail,
  named,
  notApplied,
  parseXml,
  read,
  type XmlElement,
  type XmlOptions,
} from "@tusker/scheduler-queues";
import {
  type ElementReader,
  poolDefaultElements,
  poolElements,
  rootElements,
  userDefaultElements,
  userElements,
  whyNotApplied,
} from "./elements.js";
import type { FairOptions, PoolOptions, PoolSettings } from "./options.js";

const isPool = ({ name }: XmlElement): boolean => name === "pool" || name === "queue";
const isUser = ({ name }: XmlElement): boolean => name === "user";

/** Reads a `fair-scheduler.xml` of Hadoop 1 or of YARN. Throws a `SchedulerConfigError` that names the line. */
export function readAllocations(source: string | Uint8Array): XmlOptions<FairOptions> {
  const unread = new Set<XmlElement>();

  /** Every child counts as unread until `settingsIn` or `byName` takes it. */
  function childrenOf(element: XmlElement): readonly XmlElement[] {
    for (const child of element.children) unread.add(child);
    return element.children;
  }

  /** As in Hadoop, the last of two elements for one setting wins. The first stays unread. */
  function settingsIn(
    elements: readonly XmlElement[],
    readers: ReadonlyMap<string, ElementReader>,
  ): PoolSettings {
    const known = elements.filter(({ name }) => readers.has(name));
    const settings = {};
    for (const element of new Map(known.map((element) => [element.name, element])).values()) {
      Object.assign(settings, read(element, readers.get(element.name)!));
      unread.delete(element);
    }
    return settings;
  }

  function byName<Value>(
    elements: readonly XmlElement[],
    toValue: (element: XmlElement) => Value,
  ): Record<string, Value> {
    const values = new Map<string, Value>();
    for (const element of elements) {
      const name =
        element.attributes.name?.trim() || fail(element, `<${element.name}> needs a name attribute`);
      if (values.has(name)) fail(element, `${named(element.name, name)} is declared twice`);
      values.set(name, toValue(element));
      unread.delete(element);
    }
    return Object.fromEntries(values);
  }

  function toPool(element: XmlElement): PoolOptions {
    const children = childrenOf(element);
    const settings = settingsIn(children, poolElements);
    const isParent = children.some(isPool) || element.attributes.type?.toLowerCase() === "parent";
    return isParent ? { ...settings, pools: byName(children.filter(isPool), toPool) } : settings;
  }

  const top = childrenOf(parseXml(source, "allocations"));
  const root = top.find(isYarnRoot);
  const inRoot = root ? childrenOf(root) : [];
  if (root) unread.delete(root);

  const options = {
    pools: byName(
      [...top, ...inRoot].filter((element) => isPool(element) && element !== root),
      toPool,
    ),
    poolDefaults: { ...settingsIn(top, poolDefaultElements), ...settingsIn(inRoot, rootElements) },
    users: byName(top.filter(isUser), (user) => settingsIn(childrenOf(user), userElements)),
    userDefaults: settingsIn(top, userDefaultElements),
  };
  const inFileOrder = [...unread].sort((a, b) => a.line - b.line);
  return {
    options,
    notApplied: inFileOrder.map((element) => notApplied(element, whyNotApplied(element.name))),
  };
}

/** YARN may wrap all queues in one named root. In Hadoop 1, a pool of that name is the root user's. */
function isYarnRoot(element: XmlElement): boolean {
  const holdsQueues = element.name === "queue" || element.children.some(isPool);
  return isPool(element) && element.attributes.name === "root" && holdsQueues;
}
