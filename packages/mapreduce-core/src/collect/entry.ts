/**
 * An entry is a key with its first value, in the emit queue and in the sort buffer alike:
 *
 *     key length, value length, bytes of later values, key, value
 *
 * The three numbers are 32-bit words. Key and value are each padded to whole words, the key with
 * zeros, so that keys can be hashed and compared a word at a time. Entries are addressed in words.
 */
export const KEY_LENGTH = 0;
export const VALUE_LENGTH = 1;
export const LATER_VALUES = 2;
export const HEADER_WORDS = 3;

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

export function sameKey(aWords: Int32Array, a: number, bWords: Int32Array, b: number): boolean {
  const length = aWords[a + KEY_LENGTH]!;
  if (length !== bWords[b + KEY_LENGTH]) return false;
  for (let i = HEADER_WORDS, end = HEADER_WORDS + wordsFor(length); i < end; i++) {
    if (aWords[a + i] !== bWords[b + i]) return false;
  }
  return true;
}
