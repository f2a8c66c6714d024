import { chooseTargets } from "@tusker/hdfs";
import type { SplitSummary } from "@tusker/mapreduce-core/job-tracker";
import type { ClusterModel } from "./model.js";
import type { Random } from "./random.js";

export interface Place {
  readonly node: string;
  readonly rack: string;
}

/** The cluster's nodes, dealt to the racks in turn, and where blocks go among them. */
export class Topology {
  readonly places: readonly Place[];
  readonly #model: ClusterModel;

  constructor(model: ClusterModel) {
    this.#model = model;
    this.places = Array.from({ length: model.nodes }, (_, at) => ({
      node: `node${at + 1}`,
      rack: `/rack${(at % model.racks) + 1}`,
    }));
  }

  /** By the NameNode's own policy, for a writer outside the cluster. */
  placeBlock(bytes: number, random: Random): SplitSummary {
    const { racks, replication } = this.#model;
    const chosen = chooseTargets({ candidates: this.places, racks, replication, random });
    return { bytes, nodes: chosen.map(({ node }) => node), racks: chosen.map(({ rack }) => rack) };
  }
}
