import type { Feature } from "../features/feature.js";
import type { Sampler } from "../workloads/sampler.js";
import { COUNT_WORDS, KEY_BYTES, passOn, randomKey } from "./sources.js";

type Line = (sample: Sampler, index: number) => string;

const COMMON = "https://example.org/".repeat(10);

/** One job on two inputs of the same size. */
function shape(name: string, line: Line, against: string, plainLine: Line, job = passOn()): Feature {
  return {
    name,
    against,
    ratioMax: 2,
    outputsDiffer: true,
    async prepare(bench) {
      const path = await bench.job(job);
      return {
        feature: [path, await bench.lines("shape.txt", (index) => line(bench.sample, index))],
        plain: [path, await bench.lines("plain.txt", (index) => plainLine(bench.sample, index))],
      };
    },
  };
}

function withKey(key: Line, valueBytes = 88): Line {
  return (sample, index) => `${key(sample, index)}\t${sample.padding(valueBytes)}`;
}

/** Six to seventeen of the commonest words, each spelt anew. */
function sentenceOf(spell: (word: string) => string): Line {
  const spellings = new Map<string, string>();
  const spelt = (word: string): string => spellings.get(word) ?? spellings.set(word, spell(word)).get(word)!;
  return (sample) =>
    Array.from({ length: sample.between(6, 17) }, () => spelt(sample.word(50_000))).join(" ");
}

/** The same words in an alphabet of more bytes a letter, and in ASCII with each letter repeated as often. */
function alphabet(name: string, firstLetter: string): Feature {
  const shift = firstLetter.codePointAt(0)! - "a".charCodeAt(0);
  const letters = (spell: (letter: string) => string): Line =>
    sentenceOf((word) => word.replace(/[a-z]/g, spell));
  return shape(
    `${name} text`,
    letters((letter) => String.fromCodePoint(letter.charCodeAt(0) + shift)),
    "ASCII words of as many bytes",
    letters((letter) => letter.repeat(Buffer.byteLength(firstLetter))),
    COUNT_WORDS,
  );
}

const ordinary = withKey(randomKey);

export const dataShapes: Feature[] = [
  shape(
    "keys of 1 KB",
    withKey((sample) => randomKey(sample) + sample.padding(990), KEY_BYTES),
    "values of 1 KB",
    withKey(randomKey, 1000),
  ),
  shape(
    "keys with 200 bytes in common",
    withKey((sample) => COMMON + randomKey(sample), KEY_BYTES),
    "those bytes last",
    withKey((sample) => randomKey(sample) + COMMON, KEY_BYTES),
  ),
  shape(
    "all keys equal",
    withKey(() => "0".repeat(KEY_BYTES)),
    "random keys",
    ordinary,
  ),
  shape(
    "sorted input",
    withKey((_, index) => String(index).padStart(KEY_BYTES, "0")),
    "random keys",
    ordinary,
  ),
  alphabet("Cyrillic", "а"),
  alphabet("Chinese", "一"),
  shape(
    "values of 1 MB",
    (sample) => `${randomKey(sample)}\t${sample.padding(1000).repeat(1000)}`,
    "values of 1 KB",
    withKey(randomKey, 1000),
  ),
];
