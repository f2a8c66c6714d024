/**
 * An entry is a key with its first value, in the emit queue and in the sort buffer alike:
 *
 *     key length, value length, tail of its later values or 0, key, value
 *
 * The three numbers are 32-bit words. Key and value are each padded to whole words, the key with
 * zeros, so that keys can be hashed and compared a word at a time. Entries are addressed in words.
 */
export const KEY_LENGTH = 0;
export const VALUE_LENGTH = 1;
export const LATER_VALUES = 2;
const HEADER_WORDS = 3;

export function wordsFor(bytes: number): number {
  return (bytes + 3) >> 2;
}

export function keyStartOf(entry: number): number {
  return (entry + HEADER_WORDS) << 2;
}

export function valueStartOf(words: Int32Array, entry: number): number {
  return (entry + HEADER_WORDS + wordsFor(words[entry + KEY_LENGTH]!)) << 2;
}

export function entryAfter(words: Int32Array, entry: number): number {
  return entry + HEADER_WORDS + wordsFor(words[entry + KEY_LENGTH]!) + wordsFor(words[entry + VALUE_LENGTH]!);
}

/**
 * Keys of up to this many words are handled without a loop, under masks. A loop whose length varies
 * from key to key is mispredicted, which costs more than the extra words.
 */
const UNROLLED_WORDS = 4;

/** All ones if a key of `keyWords` words has word `index`, otherwise 0. */
function maskOf(index: number, keyWords: number): number {
  return (index - keyWords) >> 31;
}

export function sameKey(aWords: Int32Array, aEntry: number, bWords: Int32Array, bEntry: number): boolean {
  const length = aWords[aEntry + KEY_LENGTH]!;
  const count = wordsFor(length);
  const a = aEntry + HEADER_WORDS;
  const b = bEntry + HEADER_WORDS;
  const difference =
    (length ^ bWords[bEntry + KEY_LENGTH]!) |
    (aWords[a]! ^ bWords[b]!) |
    ((aWords[a + 1]! ^ bWords[b + 1]!) & maskOf(1, count)) |
    ((aWords[a + 2]! ^ bWords[b + 2]!) & maskOf(2, count)) |
    ((aWords[a + 3]! ^ bWords[b + 3]!) & maskOf(3, count));
  if (difference !== 0) return false;
  for (let i = UNROLLED_WORDS; i < count; i++) if (aWords[a + i] !== bWords[b + i]) return false;
  return true;
}

/** `secret` is odd, and keeps any input from being made of colliding keys. */
export function hashKey(words: Int32Array, entry: number, secret: number): number {
  const length = words[entry + KEY_LENGTH]!;
  const count = wordsFor(length);
  const key = entry + HEADER_WORDS;
  let hash = mix(Math.imul(length, secret), words[key]!, secret);
  hash = mix(hash, words[key + 1]! & maskOf(1, count), secret);
  hash = mix(hash, words[key + 2]! & maskOf(2, count), secret);
  hash = mix(hash, words[key + 3]! & maskOf(3, count), secret);
  for (let i = UNROLLED_WORDS; i < count; i++) hash = mix(hash, words[key + i]!, secret);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

function mix(hash: number, word: number, secret: number): number {
  const spread = Math.imul(hash ^ word, 0x85ebca6b);
  return Math.imul(spread ^ (spread >>> 15), secret);
}
