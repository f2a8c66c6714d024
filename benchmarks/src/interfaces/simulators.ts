import { run, seconds, tusker } from "../harness/index.js";
import { measure, type Row, type Setup } from "./measurement.js";

/** Both simulators, at two sizes that are a factor of ten apart. */
export async function simulators({ scale, seed }: Setup): Promise<Row[]> {
  const sizes = (large: number): number[] => [large / 10, large].map((size) => Math.ceil(size * scale));
  const calls = [
    ...sizes(600).map((nodes) => `sim generated --compare fair --placement delay --nodes ${nodes}`),
    ...sizes(20).map((runs) => `sim-faults --runs ${runs}`),
  ];
  const rows: Row[] = [];
  for (const call of calls) {
    const command = tusker(...call.split(" "), "--seed", `${seed}`);
    rows.push(await measure(1, [`\`${call}\``, () => seconds(() => run(command))]));
  }
  return rows;
}
