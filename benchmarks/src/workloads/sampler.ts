import { randomLcg } from "d3-random";

const lowerCase = "abcdefghijklmnopqrstuvwxyz";
const vocabularySize = 500_000;
/** Two, three and four bytes of UTF-8. The last two sort one way in UTF-8 and the other in UTF-16. */
const foreignLetters = [..."ñøλ山ｶ🐘"];

/** The seeded raw material of every generated input. */
export class Sampler {
  readonly #uniform: () => number;
  readonly #noise: string;
  #vocabulary: string[] | undefined;

  constructor(seed: number) {
    this.#uniform = randomLcg(seed);
    this.#noise = this.text(lowerCase.toUpperCase(), 4096);
  }

  /** An integer from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.#uniform() * (high - low + 1));
  }

  pick<T>(choices: ArrayLike<T>): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  text(alphabet: string, length: number): string {
    let text = "";
    while (text.length < length) text += this.pick(alphabet);
    return text;
  }

  /** Capitals that only take up room: far cheaper than `text`. */
  padding(length: number): string {
    const start = this.between(0, this.#noise.length - length);
    return this.#noise.slice(start, start + length);
  }

  /** One of the `commonest` words, by Zipf's law: a log-uniform rank has odds of about 1 / rank. */
  word(commonest = vocabularySize): string {
    this.#vocabulary ??= Array.from({ length: vocabularySize }, (_, index) => this.#coinWord(index + 1));
    const rank = Math.floor(Math.exp(this.#uniform() * Math.log(commonest + 1)));
    return this.#vocabulary[rank - 1]!;
  }

  sentence(): string {
    let sentence = this.word();
    for (let more = this.between(5, 16); more > 0; more--) sentence += ` ${this.word()}`;
    return sentence;
  }

  /** Rarer words are longer. Some are not ASCII, so that a fast path for ASCII cannot do the whole job. */
  #coinWord(rank: number): string {
    const stem = this.text(lowerCase, String(rank).length + this.between(1, 4));
    const isForeign = rank > 51 && this.between(1, 150) === 1;
    return isForeign ? stem + this.pick(foreignLetters) : stem;
  }
}
