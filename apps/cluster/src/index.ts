// What `import … from "tusker"` gives. It is bundled into every job, so it stays light.
export * from "@tusker/mapreduce-core/job";
