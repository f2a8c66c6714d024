/** A run that holds the output of sources `first` to `last`, such as maps or spills. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly bytes: number;
}

/**
 * Cuts spans, which must be in order, into stretches without a gap. Only neighbours may be merged:
 * a span that later came to lie between two would have its values out of input order.
 */
export function neighbourhoods<S extends Span>(spans: readonly S[]): S[][] {
  const stretches: S[][] = [];
  for (const span of spans) {
    const stretch = stretches.at(-1);
    if (stretch?.at(-1)?.last === span.first - 1) stretch.push(span);
    else stretches.push([span]);
  }
  return stretches;
}

/** The `width` neighbours with the fewest bytes, if so many lie side by side. */
export function cheapestMerge<S extends Span>(spans: readonly S[], width: number): S[] | undefined {
  let best: { stretch: S[]; end: number; bytes: number } | undefined;
  for (const stretch of neighbourhoods(spans)) {
    let bytes = 0;
    for (const [i, span] of stretch.entries()) {
      bytes += span.bytes - (stretch[i - width]?.bytes ?? 0);
      if (i + 1 >= width && bytes < (best?.bytes ?? Infinity)) best = { stretch, end: i + 1, bytes };
    }
  }
  return best?.stretch.slice(best.end - width, best.end);
}

/**
 * How many of `count` runs to merge next so that `factor` remain in the end. The odd-sized pass
 * goes first, while runs are smallest, which rewrites the fewest bytes.
 */
export function nextMergeWidth(count: number, factor: number): number {
  return ((count - 2) % (factor - 1)) + 2;
}
