import { expect, test } from "vitest";
import { NESTING_MAX, parseXml, XML_BYTES_MAX } from "../src/index.js";

const textOf = (source: string | Uint8Array) => parseXml(source, "a").text;

test("entities, CDATA and comments are read as XML defines them", () => {
  expect(textOf("<?xml version='1.0'?>\r\n<a> x &amp; &#233;<!-- no --><![CDATA[<y>]]> </a>")).toBe(
    "x & é<y>",
  );
});

test("a byte order mark picks the encoding, and bytes that are not UTF-8 are refused", () => {
  expect(textOf(Buffer.from("\ufeff<a>é</a>"))).toBe("é");
  expect(textOf(Buffer.from("\ufeff<a>é</a>", "utf16le"))).toBe("é");
  expect(() => textOf(Buffer.from("<a>é</a>", "latin1"))).toThrow("not valid UTF-8");
});

test.each([
  ["a mismatched tag", "<a>\n<b>\n</a>", /^Line 3: this is not well-formed XML/],
  ["a file cut short", "<a><b>1</b>", /unclosed tag: a/],
  ["an empty file", "", /must contain a root element/],
  ["the wrong root", "<configuration/>", /expected <a>, not <configuration>/],
  ["an entity of the file's own", '<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>', /undefined entity/],
  ["deep nesting", "<a>".repeat(1e6), new RegExp(`deeper than the limit of ${NESTING_MAX}`)],
  ["a huge file", " ".repeat(XML_BYTES_MAX + 1), /over the limit of 8 MB/],
])("%s is refused", (_, source, message) => {
  expect(() => textOf(source)).toThrow(message);
});
