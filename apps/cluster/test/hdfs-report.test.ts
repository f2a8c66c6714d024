import { expect, test } from "vitest";
import { formatPercent } from "../src/hdfs-admin/report.js";

test("a share of a disk has three digits, and no exponent however small it is", () => {
  expect([0, 2.4e-9, 0.12345, 1].map(formatPercent)).toEqual(["0%", "0.00000024%", "12.3%", "100%"]);
});
