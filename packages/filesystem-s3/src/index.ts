export { S3FileSystem, type S3FileSystemOptions } from "./s3-file-system.js";
export { DEFAULT_S3_SETTINGS, type S3Settings } from "./settings.js";
