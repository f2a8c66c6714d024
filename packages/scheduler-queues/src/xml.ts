import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { SaxesParser } from "saxes";
import { z } from "zod";
import { SchedulerConfigError } from "./options.js";

export const XML_BYTES_MAX = 8 * 1024 * 1024;
/** Of elements in a file, and so of queues in queues. */
export const NESTING_MAX = 32;

/** A named piece of text in a file. */
export interface XmlSetting {
  readonly name: string;
  readonly text: string;
  readonly line: number;
}

export interface XmlElement extends XmlSetting {
  readonly untrimmed: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
}

/** What a file says, as a scheduler's options. */
export interface XmlOptions<Options> {
  readonly options: Options;
  /** One line for each thing in the file that has no effect. */
  readonly notApplied: string[];
}

/** Reads a document in UTF-8, or UTF-16 with a byte order mark. Entities of its own are not expanded. */
export function parseXml(source: string | Uint8Array, rootName: string): XmlElement {
  if (source.length > XML_BYTES_MAX) {
    throw new SchedulerConfigError(
      `The file is over the limit of ${XML_BYTES_MAX / 2 ** 20} MB. Is it the right one?`,
    );
  }
  const document = { name: "", untrimmed: "", line: 1, attributes: {}, children: [] as XmlElement[] };
  const open = [document];
  const parser = new SaxesParser({ position: false });
  const addText = (text: string): void => {
    open.at(-1)!.untrimmed += text;
  };
  parser.on("error", ({ message }) =>
    fail(parser, `this is not well-formed XML: ${message.replace(/\.$/, "")}`),
  );
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length > NESTING_MAX)
      fail(parser, `elements are nested deeper than the limit of ${NESTING_MAX}. Flatten them`);
    open.push({ name, untrimmed: "", line: parser.line, attributes, children: [] });
  });
  parser.on("closetag", () => {
    const element = open.pop()!;
    open.at(-1)!.children.push({ ...element, text: element.untrimmed.trim() });
  });
  parser.write(typeof source === "string" ? source : decode(source)).close();

  const root = document.children[0]!;
  if (root.name !== rootName)
    fail(root, `expected <${rootName}>, not <${root.name}>; is this the right file?`);
  return root;
}

export interface XmlProperty extends XmlSetting {
  readonly untrimmed: string;
  readonly isFinal: boolean;
}

/** A `<property>` of a Hadoop configuration. Its parts are elements or, since Hadoop 2.9, attributes. */
export function readProperty(property: XmlElement): XmlProperty {
  const part = (name: string): string =>
    property.children.findLast((child) => child.name === name)?.untrimmed ?? property.attributes[name] ?? "";
  const name = part("name").trim() || fail(property, "<property> needs a <name>");
  const untrimmed = part("value");
  const isFinal = part("final").trim() === "true";
  return { name, text: untrimmed.trim(), untrimmed, isFinal, line: property.line };
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SchedulerConfigError("The file is not valid UTF-8. Save it in that encoding.", { cause });
  }
}

export function fail({ line }: { line: number }, problem: string): never {
  throw new SchedulerConfigError(`Line ${line}: ${problem}${problem.endsWith("?") ? "" : "."}`);
}

export function notApplied({ name, line }: XmlSetting, reason: string): string {
  return `Line ${line}: ${name} is not applied: ${reason}.`;
}

/** A setting's text, read by a schema. */
export function read<Value>(setting: XmlSetting, schema: z.ZodType<Value, string>): Value {
  const result = schema.safeParse(setting.text);
  if (result.success) return result.data;
  fail(
    setting,
    `${setting.name} is ${JSON.stringify(setting.text.slice(0, 80))}; ${result.error.issues[0]!.message}`,
  );
}

export const numberText = z
  .string()
  .regex(/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i, "expected a number, written like 1200 or 2.5")
  .transform(Number);

export const booleanText = z.stringbool({
  truthy: ["true"],
  falsy: ["false"],
  error: "expected true or false",
});

/** One of some words, in any case. */
export function wordText<const Word extends string>(...words: Word[]): z.ZodType<Word, string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.literal(words, `expected ${words.join(" or ")}`));
}
