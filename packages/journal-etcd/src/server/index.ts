export * from "./create-credential.js";
export * from "./start-member.js";
