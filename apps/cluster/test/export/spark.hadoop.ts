import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { PEER } from "../../../../test/optional.js";
import { project } from "../run/project.js";
import { JOBS, ROWS } from "./jobs.js";

/** The jars lie within a Python installation that has PySpark. */
function sparkPython(): string {
  const classpath = execFileSync(PEER, ["classpath"], { encoding: "utf8" });
  return `${/([^:]*)\/lib\/python[^/]*\/site-packages\/pyspark/.exec(classpath)![1]}/bin/python`;
}

test("Spark, by the recipe that export prints, gives the records that run gives", async ({ skip }) => {
  skip(!existsSync(PEER), "there is no Spark to compare with");
  const names = Object.keys(JOBS);
  const { command, shell, run, write, list, read } = project({ INPUT: ROWS });
  const program = ["from pyspark import SparkContext", 'sc = SparkContext("local[2]")'];
  for (const [name, source] of Object.entries(JOBS)) {
    write(`${name}.ts`, source);
    const { stdout } = await command("export", `${name}.ts`, "--json", "-D", "mark=m");
    program.push(JSON.parse(stdout).spark.replace("OUTPUT", name));
  }
  write("program.py", program.join("\n"));

  const python = sparkPython();
  const spark = await shell(
    `SPARK_LOCAL_IP=127.0.0.1 PYSPARK_SUBMIT_ARGS="--conf spark.ui.enabled=false pyspark-shell" PYSPARK_PYTHON='${python}' '${python}' program.py`,
  );
  expect(spark.code, spark.stderr).toBe(0);

  const sortedLines = (text: string) => text.split("\n").sort();
  for (const name of names) {
    const parts = list(name).filter((file) => file.startsWith("part-"));
    const { stdout } = await run(`${name}.ts`, "INPUT", "-D", "mark=m");
    expect(parts).toHaveLength(name === "oneReducer" ? 1 : 2);
    expect(sortedLines(parts.map((part) => read(`${name}/${part}`)).join(""))).toEqual(sortedLines(stdout));
  }
});
