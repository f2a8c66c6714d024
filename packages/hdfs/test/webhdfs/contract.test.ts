import { FileSystems } from "@tusker/filesystem";
import { fileSystemContract } from "../../../filesystem/test/file-system-contract.js";
import { startServer } from "./support.js";

fileSystemContract("WebHdfsFileSystem, opened lazily,", async () => {
  const { client, url } = await startServer();
  const fileSystems = new FileSystems([], { webhdfs: () => client() });
  const { fs, path } = fileSystems.locate(`webhdfs://${new URL(url).host}/test`);
  await fs.makeDirectory(path);
  return { fs, root: path };
});
