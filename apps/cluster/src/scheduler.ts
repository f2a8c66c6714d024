// What `import … from "tusker/scheduler"` gives, for writing a scheduler of one's own.
export * from "@tusker/mapreduce-core/scheduler";
