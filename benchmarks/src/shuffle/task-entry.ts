import { FileSystems } from "@tusker/filesystem";
import { runTaskEntry } from "@tusker/mapreduce-core/task";
import { openStreams, type Route } from "./carriers.js";

runTaskEntry(async (route) => ({
  fileSystems: new FileSystems(),
  streams: await openStreams(route as Route),
}));
