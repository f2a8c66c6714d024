import type { MapFiles } from "@tusker/mapreduce-core/formats";
import type { Key, Value } from "@tusker/mapreduce-core/job";

export interface MapFileOptions {
  /** The folder of the cluster that holds an `hdfs:` location. Defaults to `TUSKER_CLUSTER`. */
  readonly cluster?: string | undefined;
  /** Opens this named output in the folder, instead of the main one. */
  readonly name?: string | undefined;
}

export interface MapFileTable<K extends Key, V extends Value> extends MapFiles<K, V> {
  /** Ends the connection to the cluster, if there is one. */
  close(): Promise<void>;
}
