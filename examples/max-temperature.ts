// The highest temperature of each year, from lines such as `1949-03-24,station-7,11.1`.
import { type Context, defineJob } from "tusker";

export default defineJob({
  map(line, { emit, count }: Context<number, number>) {
    const [date = "", , degrees] = line.split(",");
    if (degrees) emit(Number(date.slice(0, 4)), Number(degrees));
    else count("Readings", "missing");
  },
  combine: (a, b) => Math.max(a, b),
});
