// A module of its own, so that the bundler takes only this much of the engine for it.
export { testJob } from "@tusker/mapreduce-core";
