/** Keeps an error for later: one from the background, or one that the user's code may catch and ignore. */
export class FirstFailure {
  #failure: { readonly error: unknown } | undefined;

  /** Returns `error`, to be thrown now too. */
  keep(error: unknown): unknown {
    this.#failure ??= { error };
    return error;
  }

  rethrow(): void {
    if (this.#failure) throw this.#failure.error;
  }
}
