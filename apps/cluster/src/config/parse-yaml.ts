import { isScalar, Lexer, Parser, parseDocument, visit, type YAMLMap } from "yaml";
import { isNestedTooDeep, SETTINGS_NESTING_MAX } from "./nesting.js";

const ALIAS_USES_MAX = 1000;
const TOO_DEEP = `It is nested more than ${SETTINGS_NESTING_MAX} deep`;
/** On the parser's stack besides the open collections: the document, and the scalar being read. */
const OTHER_OPEN_TOKENS = 2;

/** Parses YAML in time and memory that are in proportion to its length. */
export function parseYaml(text: string): unknown {
  checkWrittenNesting(text);
  // The library's own check of keys is quadratic.
  const document = parseDocument(text, { uniqueKeys: false });
  if (document.errors[0]) throw document.errors[0];
  visit(document, { Map: (_, map) => checkKeys(map) });
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: ALIAS_USES_MAX });
  } catch (error) {
    if (!String(error).includes("Excessive alias count")) throw error;
    throw new Error(`Its aliases repeat one anchor more than ${ALIAS_USES_MAX} times. Write the values out.`);
  }
  if (isNestedTooDeep(data)) throw new Error(`${TOO_DEEP}. Is an alias inside its own anchor?`);
  return data;
}

/** Before the document is composed, which is done by recursion. */
function checkWrittenNesting(text: string): void {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > SETTINGS_NESTING_MAX + OTHER_OPEN_TOKENS)
      throw new Error(`${TOO_DEEP}. Flatten it.`);
  }
}

function checkKeys({ items }: YAMLMap): void {
  const seen = new Set<unknown>();
  for (const { value } of items.map(({ key }) => key).filter(isScalar)) {
    if (seen.has(value)) throw new Error(`One mapping has the key "${String(value)}" twice. Keep one.`);
    seen.add(value);
  }
}
