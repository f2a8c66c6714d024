/** Adds up transfers. Time in which several overlap counts once, so bytes over time is throughput. */
export class TransferMeter {
  bytes = 0;
  busyMs = 0;
  #open = 0;

  async measure<Result extends { readonly bytes: number }>(transfer: Promise<Result>): Promise<Result> {
    if (this.#open++ === 0) this.busyMs -= performance.now();
    try {
      const result = await transfer;
      this.bytes += result.bytes;
      return result;
    } finally {
      if (--this.#open === 0) this.busyMs += performance.now();
    }
  }
}
