import { normalizePath } from "../../paths.js";
import { PATH_PREFIX } from "../protocol.js";
import { RemoteException } from "./exceptions.js";

/** A query's values, by their names in lower case. */
export type Query = ReadonlyMap<string, string>;

/** Never fails, so that a caller is identified before anything else is judged. */
export function queryOf(target: string): Query {
  const parameters = [...new URLSearchParams(/\?.*/s.exec(target)?.[0])];
  return new Map(parameters.map(([name, value]) => [name.toLowerCase(), value]));
}

/** What a request's URL asks for. */
export class Call {
  readonly path: string;
  readonly #query: Query;

  /** Takes the target as it was sent. `URL` would resolve dots, and turn `\` into `/`. */
  constructor(target: string, query: Query) {
    const [pathname = ""] = target.split("?");
    if (!`${pathname}/`.startsWith(`${PATH_PREFIX}/`)) {
      throw new RemoteException(
        "FileNotFoundException",
        `This server has only ${PATH_PREFIX}/PATH?op=OPERATION.`,
      );
    }
    this.path = normalizePath(decode(pathname.slice(PATH_PREFIX.length)) || "/");
    // `URLSearchParams` would quietly mend what is not UTF-8, and so name another file.
    decode(target);
    this.#query = query;
  }

  text(name: string): string | undefined {
    return this.#query.get(name) || undefined;
  }

  flag(name: string): boolean {
    return this.#matching(name, /^(?:true|false)$/i, "true or false")?.toLowerCase() === "true";
  }

  count(name: string): number | undefined {
    const digits = this.#matching(name, /^\d{1,19}$/, "a whole number");
    // Java's clients write "no end" as their largest number.
    return digits === undefined ? undefined : Math.min(Number(digits), Number.MAX_SAFE_INTEGER);
  }

  /** Undefined also for -1, which means "as it is". */
  timeMs(name: string): number | undefined {
    return this.text(name) === "-1" ? undefined : this.count(name);
  }

  mode(): number | undefined {
    const octal = this.#matching("permission", /^0*1?[0-7]{1,3}$/, "an octal number up to 1777");
    return octal === undefined ? undefined : Number.parseInt(octal, 8);
  }

  requiredCount(name: string): number {
    return this.count(name) ?? invalidParameter(name, "it is missing");
  }

  destination(): string {
    return normalizePath(this.text("destination") ?? invalidParameter("destination", "it is missing"));
  }

  #matching(name: string, pattern: RegExp, expected: string): string | undefined {
    const text = this.text(name);
    return text === undefined || pattern.test(text) ? text : invalidParameter(name, `it must be ${expected}`);
  }
}

export function invalidParameter(name: string, reason: string): never {
  const message = `Invalid value for webhdfs parameter "${name}": ${reason}.`;
  throw new RemoteException("IllegalArgumentException", message);
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new RemoteException(
      "IllegalArgumentException",
      "The URL is not UTF-8, or has a % that is not written %25.",
    );
  }
}
