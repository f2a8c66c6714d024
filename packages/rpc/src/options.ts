/** Options as a caller may pass them on from its own configuration: any may be undefined. */
export type Optional<Settings> = { readonly [Name in keyof Settings]?: Settings[Name] | undefined };

/** Like `{ ...defaults, ...options }`, but an undefined option does not displace its default. */
export function withDefaults<Settings extends object, Options extends Optional<Settings>>(
  defaults: Settings,
  options: Options,
): Omit<Options, keyof Settings> & Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) } as Omit<Options, keyof Settings> & Settings;
}
