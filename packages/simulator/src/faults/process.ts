import type { Clock, Log } from "@tusker/rpc";
import type { Dice } from "./dice.js";
import type { World } from "./world.js";

/** One run of a program. All that happens to it comes through `deliver`, so that it can be paused or killed. */
export class Process {
  readonly world: World;
  readonly name: string;
  readonly host: string;
  readonly dice: Dice;
  /** Called when it is killed. */
  readonly atDeath = new Set<() => void>();
  isAlive = true;
  /** What has come for it while it is paused. */
  #backlog: (() => void)[] | undefined;

  readonly clock: Clock = {
    now: () => this.world.nowMs,
    after: (delayMs, callback) => {
      let isWanted = true;
      this.world.after(delayMs, () => isWanted && this.deliver(() => isWanted && callback()));
      return () => (isWanted = false);
    },
  };

  readonly log: Log = {
    info: (fields, message) => this.#note(message, fields),
    warn: (fields, message) => this.#note(message, fields),
    error: (fields, message) => this.#note(message, fields),
  };

  constructor(world: World, name: string, host: string) {
    this.world = world;
    this.name = name;
    this.host = host;
    this.dice = world.dice(`${name} ${world.nowMs}`);
  }

  deliver(event: () => void): void {
    if (this.#backlog) this.#backlog.push(event);
    else if (this.isAlive) event();
  }

  /** The time that a disk takes: mostly little, now and then a lot. */
  diskDelay(): Promise<void> {
    const delayMs = this.dice.chance(0.02) ? this.dice.between(50, 600) : this.dice.between(1, 10);
    return new Promise((resolve) => this.clock.after(delayMs, resolve));
  }

  pause(): void {
    if (this.isAlive) this.#backlog ??= [];
  }

  /** In any order, as timers and sockets all become ready at once. */
  resume(): void {
    for (const event of this.#backlog ?? [])
      this.world.after(this.dice.between(0, 3), () => this.deliver(event));
    this.#backlog = undefined;
  }

  kill(): void {
    this.isAlive = false;
    this.#backlog = undefined;
    for (const action of this.atDeath) action();
  }

  #note(message: string, fields: object): void {
    if (this.isAlive) this.world.note(`${this.name}: ${message} ${JSON.stringify(fields)}`);
  }
}
