import type { Dice } from "./dice.js";
import type { World } from "./world.js";

/** The chances that befall each message. */
export interface Weather {
  readonly loss: number;
  readonly repeat: number;
  readonly delay: number;
}

export const CALM: Weather = { loss: 0, repeat: 0, delay: 0 };

/** What lies between hosts. */
export class Network {
  weather = CALM;
  /** Hosts in one of these sets reach only each other. */
  readonly islands = new Set<ReadonlySet<string>>();
  /** No messages pass, as when NATS is down, though streams and journals work. */
  hasMessaging = true;
  readonly #world: World;
  readonly #dice: Dice;

  constructor(world: World) {
    this.#world = world;
    this.#dice = world.dice("network");
  }

  /** Calls `arrive` later, or else `lose`. */
  send(from: string, to: string, arrive: () => void, lose: () => void): void {
    const dice = this.#dice;
    if (!this.#connects(from, to) || dice.chance(this.weather.loss)) lose();
    else
      this.#world.after(
        dice.chance(this.weather.delay) ? dice.between(20, 4000) : dice.between(1, 4),
        arrive,
      );
  }

  repeats(): boolean {
    return this.#dice.chance(this.weather.repeat);
  }

  /** How long it takes a sender to notice a loss. */
  noticeMs(): number {
    return this.#dice.between(100, 1000);
  }

  #connects(from: string, to: string): boolean {
    for (const island of this.islands) if (island.has(from) !== island.has(to)) return false;
    return true;
  }
}
