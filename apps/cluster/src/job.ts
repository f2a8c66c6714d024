// What `import … from "tusker"` gives a job. It is bundled into every one, so it stays light.
export * from "@tusker/mapreduce-core/job";
