import { parseLocation } from "@tusker/filesystem";
import { openMapFiles as openOn } from "@tusker/mapreduce-core/formats";
import type { Key, Value } from "@tusker/mapreduce-core/job";
import { ClusterFolder } from "../cluster/folder.js";
import { reachableFileSystems } from "../file-systems.js";
import type { MapFileOptions, MapFileTable } from "./map-file-types.js";

export async function openMapFiles<K extends Key, V extends Value>(
  location: string,
  { cluster = process.env.TUSKER_CLUSTER, name }: MapFileOptions = {},
): Promise<MapFileTable<K, V>> {
  if (!cluster || parseLocation(location).scheme !== "hdfs")
    return { ...(await openOn<K, V>(location, reachableFileSystems(), name)), close: async () => {} };
  const { ClusterConnection } = await import("../cluster/connection.js");
  const connection = await ClusterConnection.open(new ClusterFolder(cluster).access("files"));
  const close = (): Promise<void> => connection.close();
  try {
    return { ...(await openOn<K, V>(location, reachableFileSystems(await connection.hdfs()), name)), close };
  } catch (error) {
    await close();
    throw error;
  }
}
