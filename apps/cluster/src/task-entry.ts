import { FileSystems } from "@tusker/filesystem";
import { runTaskEntry } from "@tusker/mapreduce-core/task";

runTaskEntry(() => ({ fileSystems: new FileSystems() }));
