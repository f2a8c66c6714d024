import type { Environment } from "../environment.js";
import type { Edit, Receipt } from "../generated/stored.js";
import type { Change, Namespace } from "./namespace/namespace.js";
import { Membership } from "./replication/membership.js";
import { Repairs } from "./replication/repairs.js";
import type { ReplicaMap } from "./replication/replica-map.js";
import { SafeMode } from "./safe-mode.js";
import { type NameNodeSettings, ticksIn } from "./settings.js";

/** What the NameNode's parts have in common. */
export class Core {
  readonly namespace: Namespace;
  readonly settings: NameNodeSettings & Environment;
  readonly membership: Membership;
  readonly repairs: Repairs;
  readonly replicas: ReplicaMap;
  readonly safeMode: SafeMode;
  /** Applied, but not yet handed out for the journal. */
  readonly edits: Edit[] = [];

  constructor(namespace: Namespace, settings: NameNodeSettings & Environment) {
    this.namespace = namespace;
    this.settings = settings;
    this.membership = new Membership(namespace, ticksIn(settings.deadNodeMs, settings));
    this.repairs = new Repairs(namespace.blocks, this.membership, settings.random);
    this.replicas = this.repairs.replicas;
    this.safeMode = new SafeMode(namespace, this.membership, settings);
    namespace.onBlockRemoved = (block) => this.replicas.deleteEverywhere(block);
  }

  /** Makes a change that safe mode forbids. */
  change(change: Change): void {
    this.safeMode.check();
    this.record(change);
  }

  record(change: Change): void {
    const edit = { timeMs: this.settings.clock.now(), change };
    this.namespace.apply(edit);
    this.edits.push(edit);
  }

  /** Goes into the journal with the event's last edit. */
  recordReceipt(answered: Omit<Receipt, "timeMs">): void {
    const receipt = { ...answered, timeMs: this.settings.clock.now() };
    if (this.edits.length === 0 || this.edits.at(-1)!.receipt) this.record({ $case: "noChange", value: {} });
    this.edits.at(-1)!.receipt = receipt;
    this.namespace.receipts.add(receipt);
  }
}
