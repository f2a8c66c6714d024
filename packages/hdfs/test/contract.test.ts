import { fileSystemContract } from "../../filesystem/test/file-system-contract.js";
import { TestCluster } from "./cluster.js";

fileSystemContract("HdfsFileSystem", async () => {
  const { fs } = await TestCluster.start({ nodes: 3 });
  await fs.makeDirectory("/test");
  return { fs, root: "/test" };
});
