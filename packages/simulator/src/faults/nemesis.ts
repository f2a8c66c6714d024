import type { Cluster, Daemon } from "./cluster.js";
import type { Dice } from "./dice.js";
import { JOURNAL_HOST } from "./master-storage.js";
import { CALM } from "./network.js";
import type { World } from "./world.js";

interface Fault {
  readonly what: string;
  readonly heal: () => void;
}

/** Brings faults on a cluster, several at a time, and heals each after a while. */
export class Nemesis {
  faults = 0;
  readonly #world: World;
  readonly #cluster: Cluster;
  readonly #dice: Dice;
  readonly #hosts: string[];
  readonly #active = new Set<Fault>();

  constructor(world: World, cluster: Cluster) {
    this.#world = world;
    this.#cluster = cluster;
    this.#dice = world.dice("nemesis");
    this.#hosts = [...new Set(cluster.daemons.map(({ host }) => host))];
  }

  /** Resolves with everything healed. */
  async rage(durationMs: number): Promise<void> {
    const dice = this.#dice;
    const calmMs = dice.pick([800, 2000, 5000]);
    for (const endMs = this.#world.nowMs + durationMs; this.#world.nowMs < endMs; ) {
      this.#strike();
      await this.#world.sleep(dice.between(0, 2 * calmMs));
    }
    for (const fault of this.#active) this.#heal(fault);
  }

  #strike(): void {
    const dice = this.#dice;
    const { daemons } = this.#cluster;
    const masters = daemons.filter(({ host }) => host.startsWith("master"));
    const on = (hosts: readonly string[]): Daemon[] => daemons.filter(({ host }) => hosts.includes(host));
    const fault = dice.pick([
      () => this.#kill([dice.pick(daemons)]),
      () => this.#kill([dice.pick(masters)]),
      () => this.#pause([dice.pick(daemons)]),
      () => this.#pause([dice.pick(masters)]),
      () => this.#pause(on([dice.pick(this.#hosts)])),
      () => this.#cutPower(dice.chance(0.4) ? this.#hosts : [dice.pick(this.#hosts)]),
      () => this.#partition([...this.#hosts, JOURNAL_HOST].filter(() => dice.chance(0.3))),
      () => this.#storm(),
      () => (dice.chance(0.4) ? this.#stopMessaging() : this.#storm()),
    ])();
    this.faults++;
    this.#active.add(fault);
    this.#world.note(`FAULT: ${fault.what}`);
    this.#world.after(dice.between(1, dice.pick([500, 5000, 25_000])), () => this.#heal(fault));
  }

  #heal(fault: Fault): void {
    if (!this.#active.delete(fault)) return;
    this.#world.note(`HEALED: ${fault.what}`);
    fault.heal();
  }

  #kill(daemons: readonly Daemon[]): Fault {
    const victims = daemons.filter(({ process }) => process!.isAlive);
    for (const { process } of victims) process!.kill();
    return { what: `killed ${namesOf(victims)}`, heal: () => victims.map((daemon) => daemon.start()) };
  }

  #pause(daemons: readonly Daemon[]): Fault {
    const victims = daemons.map(({ process }) => process!);
    for (const process of victims) process.pause();
    return { what: `paused ${namesOf(victims)}`, heal: () => victims.map((process) => process.resume()) };
  }

  #cutPower(hosts: readonly string[]): Fault {
    const { daemons, blockDisks } = this.#cluster;
    const { heal } = this.#kill(daemons.filter(({ host }) => hosts.includes(host)));
    for (const host of hosts) blockDisks.get(host)?.cutPower(this.#dice);
    return { what: `no power for ${hosts.join(", ")}`, heal };
  }

  #partition(hosts: readonly string[]): Fault {
    const { islands } = this.#cluster.network;
    const island = new Set(hosts);
    islands.add(island);
    return { what: `cut off [${hosts.join(", ")}]`, heal: () => islands.delete(island) };
  }

  #storm(): Fault {
    const { network } = this.#cluster;
    const chance = (): number => this.#dice.pick([0, 0.01, 0.1]);
    network.weather = { loss: chance(), repeat: chance(), delay: chance() };
    return { what: `messages ${JSON.stringify(network.weather)}`, heal: () => (network.weather = CALM) };
  }

  #stopMessaging(): Fault {
    const { network } = this.#cluster;
    network.hasMessaging = false;
    return { what: "no messaging", heal: () => (network.hasMessaging = true) };
  }
}

function namesOf(named: readonly { name: string }[]): string {
  return `[${named.map(({ name }) => name).join(", ")}]`;
}
