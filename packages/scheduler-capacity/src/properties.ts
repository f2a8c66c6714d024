import { notApplied, read, readProperty, type XmlElement, type XmlSetting } from "@tusker/scheduler-queues";
import type { z } from "zod";

/** The properties of a Hadoop configuration file. It remembers which were asked for. */
export class Properties {
  readonly #byName = new Map<string, XmlSetting>();
  readonly #unread = new Set<XmlSetting>();

  constructor(configuration: XmlElement) {
    for (const element of configuration.children) {
      const setting = element.name === "property" ? readProperty(element) : element;
      this.#unread.add(setting);
      // As in Hadoop, the last of two wins, and an empty value leaves a property unset.
      if (element.name === "property" && setting.text !== "") this.#byName.set(setting.name, setting);
    }
  }

  /** What the pattern's first group matches in the properties' names, each once. */
  matching(pattern: RegExp): string[] {
    return [...new Set([...this.#byName.keys()].flatMap((name) => pattern.exec(name)?.[1] ?? []))];
  }

  get<Value>(name: string, schema: z.ZodType<Value, string>): Value | undefined {
    const setting = this.#byName.get(name);
    if (!setting) return undefined;
    this.#unread.delete(setting);
    return read(setting, schema);
  }

  notApplied(): string[] {
    return [...this.#unread].map((setting) => notApplied(setting, this.#reason(setting)));
  }

  #reason(setting: XmlSetting): string {
    const { name, text } = setting;
    if (/\.acl[_-]/.test(name)) return "whoever has the cluster's credentials may use any queue";
    if (name.includes("-am-")) return "jobs have no application master";
    if (name.includes("locality")) return "scheduler.placement decides how long a task waits for its data";
    if (/\.init-(poll-interval|worker-threads)$/.test(name)) return "a job is admitted as soon as it fits";
    if (name.includes("mapping")) return "a job runs in the queue that it names, or else in default";
    if ((this.#byName.get(name)?.line ?? 0) > setting.line) return "it is repeated further on";
    return text === "" ? "it has no value" : "there is no such setting, or no such queue";
  }
}
