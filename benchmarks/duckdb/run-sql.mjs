import { tmpdir } from "node:os";
import { DuckDBInstance } from "@duckdb/node-api";

const database = await DuckDBInstance.create(":memory:", { temp_directory: `${tmpdir()}/tusker-duckdb` });
const connection = await database.connect();
await connection.run(process.argv[2]);
