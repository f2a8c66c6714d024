export * from "./options.js";
export * from "./policy.js";
export { queueScheduler } from "./queue-scheduler.js";
export { named, nameList } from "./wording.js";
export * from "./xml.js";
