export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** Such as `pool "ads"`. Quoting keeps any name on one line, and two scopes apart. */
export function named(noun: string, name: string): string {
  return `${noun} ${JSON.stringify(name)}`;
}

export function nameList(queues: readonly { name: string }[]): string {
  const shown = queues.slice(0, 20).map(({ name }) => JSON.stringify(name));
  const others = queues.length - shown.length;
  return others > 0 ? `${shown.join(", ")} and ${others} more` : shown.join(", ");
}
