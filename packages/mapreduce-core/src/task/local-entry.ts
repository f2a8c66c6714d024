// The task entry of a host that has only the local disk and one node.
import { FileSystems } from "@tusker/filesystem";
import { runTaskEntry } from "./index.js";

runTaskEntry(() => ({ fileSystems: new FileSystems() }));
