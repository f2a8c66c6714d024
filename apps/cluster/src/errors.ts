/** The call itself is wrong, which exits with 2 where a failed operation exits with 1. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
