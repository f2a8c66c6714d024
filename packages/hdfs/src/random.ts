/** A number from 0 up to 1, as `Math.random` gives. A simulator passes a seeded one. */
export type Random = () => number;

/** Unique, but no secret. */
export function randomId(random: Random): string {
  return random().toString(36).slice(2) + random().toString(36).slice(2);
}
