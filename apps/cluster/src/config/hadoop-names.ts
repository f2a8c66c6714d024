import { codecNameOfClass } from "@tusker/mapreduce-core";

interface HadoopAlias {
  readonly setting: string;
  /** Hadoop 1's name first. */
  readonly names: readonly string[];
  readonly convert?: (value: unknown) => unknown;
}

/** Hadoop's properties, old and new, as the settings that they stand for. */
export const HADOOP_ALIASES: readonly HadoopAlias[] = [
  { setting: "job.name", names: ["mapred.job.name", "mapreduce.job.name"] },
  {
    setting: "job.queue",
    names: ["mapred.job.queue.name", "mapreduce.job.queuename", "mapred.fairscheduler.pool"],
  },
  { setting: "job.priority", names: ["mapred.job.priority", "mapreduce.job.priority"] },
  { setting: "job.reducers", names: ["mapred.reduce.tasks", "mapreduce.job.reduces"] },
  {
    setting: "job.reduceSlowStart",
    names: ["mapred.reduce.slowstart.completed.maps", "mapreduce.job.reduce.slowstart.completedmaps"],
  },
  {
    setting: "job.notification.url",
    names: ["job.end.notification.url", "mapreduce.job.end-notification.url"],
  },
  {
    setting: "job.notification.retries",
    names: ["job.end.retry.attempts", "mapreduce.job.end-notification.retry.attempts"],
  },
  {
    setting: "job.notification.retryInterval",
    names: ["job.end.retry.interval", "mapreduce.job.end-notification.retry.interval"],
  },
  {
    setting: "input.splitSize",
    names: ["mapred.max.split.size", "mapreduce.input.fileinputformat.split.maxsize"],
  },
  {
    setting: "input.maxRecordSize",
    names: ["mapred.linerecordreader.maxlength", "mapreduce.input.linerecordreader.line.maxlength"],
  },
  {
    setting: "output.compress",
    names: ["mapred.output.compress", "mapreduce.output.fileoutputformat.compress"],
  },
  {
    setting: "output.codec",
    names: ["mapred.output.compression.codec", "mapreduce.output.fileoutputformat.compress.codec"],
    convert: (className) => codecNameOfClass(String(className)) ?? className,
  },
  {
    setting: "output.compression",
    names: ["mapred.output.compression.type", "mapreduce.output.fileoutputformat.compress.type"],
    convert: (type) => String(type).toLowerCase(),
  },
  {
    setting: "sort.bufferSize",
    names: ["io.sort.mb", "mapreduce.task.io.sort.mb"],
    convert: (megabytes) => `${megabytes}MB`,
  },
  { setting: "sort.spillAt", names: ["io.sort.spill.percent", "mapreduce.map.sort.spill.percent"] },
  { setting: "sort.mergeFactor", names: ["io.sort.factor", "mapreduce.task.io.sort.factor"] },
  { setting: "shuffle.compress", names: ["mapred.compress.map.output", "mapreduce.map.output.compress"] },
  {
    setting: "shuffle.copiers",
    names: ["mapred.reduce.parallel.copies", "mapreduce.reduce.shuffle.parallelcopies"],
  },
  {
    setting: "task.maxAttempts",
    names: [
      "mapred.map.max.attempts",
      "mapreduce.map.maxattempts",
      "mapred.reduce.max.attempts",
      "mapreduce.reduce.maxattempts",
    ],
  },
  {
    setting: "job.mapFailuresPercent",
    names: ["mapred.max.map.failures.percent", "mapreduce.map.failures.maxpercent"],
  },
  {
    setting: "job.reduceFailuresPercent",
    names: ["mapred.max.reduce.failures.percent", "mapreduce.reduce.failures.maxpercent"],
  },
  {
    setting: "job.maxTrackerFailures",
    names: ["mapred.max.tracker.failures", "mapreduce.job.maxtaskfailures.per.tracker"],
  },
  {
    setting: "speculation.maps",
    names: ["mapred.map.tasks.speculative.execution", "mapreduce.map.speculative"],
  },
  {
    setting: "speculation.reduces",
    names: ["mapred.reduce.tasks.speculative.execution", "mapreduce.reduce.speculative"],
  },
  {
    setting: "tracker.maxFaults",
    names: ["mapred.max.tracker.blacklists", "mapreduce.jobtracker.tasktracker.maxblacklists"],
  },
  { setting: "task.timeout", names: ["mapred.task.timeout", "mapreduce.task.timeout"] },
  {
    setting: "task.perProcess",
    names: ["mapred.job.reuse.jvm.num.tasks", "mapreduce.job.jvm.numtasks"],
    convert: (tasks) => (String(tasks) === "-1" ? 0 : tasks),
  },
  {
    setting: "tracker.mapSlots",
    names: ["mapred.tasktracker.map.tasks.maximum", "mapreduce.tasktracker.map.tasks.maximum"],
  },
  {
    setting: "tracker.reduceSlots",
    names: ["mapred.tasktracker.reduce.tasks.maximum", "mapreduce.tasktracker.reduce.tasks.maximum"],
  },
  {
    setting: "tracker.scratchFolder",
    names: ["mapred.local.dir", "mapreduce.cluster.local.dir"],
    convert: (folders) => String(folders).split(",")[0]!.trim(),
  },
  {
    setting: "tracker.deadAfter",
    names: ["mapred.tasktracker.expiry.interval", "mapreduce.jobtracker.expire.trackers.interval"],
  },
  {
    setting: "health.script",
    names: ["mapred.healthChecker.script.path", "mapreduce.tasktracker.healthchecker.script.path"],
  },
  {
    setting: "health.interval",
    names: ["mapred.healthChecker.interval", "mapreduce.tasktracker.healthchecker.interval"],
  },
  {
    setting: "health.timeout",
    names: ["mapred.healthChecker.script.timeout", "mapreduce.tasktracker.healthchecker.script.timeout"],
  },
  {
    setting: "health.minFreeSpace",
    names: ["mapred.local.dir.minspacestart", "mapreduce.tasktracker.local.dir.minspacestart"],
  },
  {
    setting: "history.logAge",
    names: ["mapred.userlog.retain.hours", "mapreduce.job.userlog.retain.hours"],
    convert: (hours) => `${hours}h`,
  },
  { setting: "hdfs.blockSize", names: ["dfs.block.size", "dfs.blocksize"] },
  { setting: "hdfs.replication", names: ["dfs.replication"] },
  {
    setting: "hdfs.balancer.bandwidth",
    names: ["dfs.balance.bandwidthPerSec", "dfs.datanode.balance.bandwidthPerSec"],
  },
  {
    setting: "hdfs.scanner.period",
    names: ["dfs.datanode.scan.period.hours"],
    // To Hadoop, 0 is three weeks.
    convert: (hours) => (String(hours) === "0" ? "21d" : `${hours}h`),
  },
  { setting: "hdfs.scanner.bandwidth", names: ["dfs.block.scanner.volume.bytes.per.second"] },
  { setting: "hdfs.checkpointEdits", names: ["dfs.namenode.checkpoint.txns"] },
  {
    setting: "scheduler.name",
    names: [
      "mapred.jobtracker.taskScheduler",
      "mapreduce.jobtracker.taskscheduler",
      "yarn.resourcemanager.scheduler.class",
    ],
    convert: (javaClass) =>
      /\.(Fifo|Fair|Capacity)(Task)?Scheduler$/.exec(String(javaClass).replace("JobQueue", "Fifo"))?.[1],
  },
  {
    setting: "scheduler.file",
    names: ["mapred.fairscheduler.allocation.file", "yarn.scheduler.fair.allocation.file"],
  },
  {
    setting: "scheduler.preemption",
    names: [
      "mapred.fairscheduler.preemption",
      "yarn.scheduler.fair.preemption",
      "yarn.resourcemanager.scheduler.monitor.enable",
    ],
  },
  {
    setting: "scheduler.allowUndeclaredPools",
    names: ["mapred.fairscheduler.allow.undeclared.pools", "yarn.scheduler.fair.allow-undeclared-pools"],
  },
  {
    setting: "scheduler.sizeBasedWeight",
    names: ["mapred.fairscheduler.sizebasedweight", "yarn.scheduler.fair.sizebasedweight"],
  },
  { setting: "scheduler.localityDelay", names: ["mapred.fairscheduler.locality.delay"] },
  { setting: "streaming.maps", names: ["mapred.map.tasks", "mapreduce.job.maps"] },
  {
    setting: "streaming.minSplitSize",
    names: ["mapred.min.split.size", "mapreduce.input.fileinputformat.split.minsize"],
  },
  { setting: "streaming.inputFormat", names: ["mapred.input.format.class"] },
  { setting: "streaming.outputFormat", names: ["mapred.output.format.class"] },
  {
    setting: "streaming.keyValueSeparator",
    names: [
      "key.value.separator.in.input.line",
      "mapreduce.input.keyvaluelinerecordreader.key.value.separator",
    ],
  },
  {
    setting: "streaming.linesPerMap",
    names: ["mapred.line.input.format.linespermap", "mapreduce.input.lineinputformat.linespermap"],
  },
  { setting: "streaming.ignoreKey", names: ["stream.map.input.ignoreKey"] },
  { setting: "streaming.mapInputSeparator", names: ["stream.map.input.field.separator"] },
  { setting: "streaming.mapOutputSeparator", names: ["stream.map.output.field.separator"] },
  { setting: "streaming.mapKeyFields", names: ["stream.num.map.output.key.fields"] },
  { setting: "streaming.reduceInputSeparator", names: ["stream.reduce.input.field.separator"] },
  { setting: "streaming.reduceOutputSeparator", names: ["stream.reduce.output.field.separator"] },
  { setting: "streaming.reduceKeyFields", names: ["stream.num.reduce.output.key.fields"] },
  {
    setting: "streaming.outputSeparator",
    names: ["mapred.textoutputformat.separator", "mapreduce.output.textoutputformat.separator"],
  },
  {
    setting: "streaming.keyFieldSeparator",
    names: ["map.output.key.field.separator", "mapreduce.map.output.key.field.separator"],
  },
  { setting: "streaming.partitioner", names: ["mapred.partitioner.class"] },
  {
    setting: "streaming.partitionOptions",
    names: ["mapred.text.key.partitioner.options", "mapreduce.partition.keypartitioner.options"],
  },
  { setting: "streaming.partitionFields", names: ["num.key.fields.for.partition"] },
  {
    setting: "streaming.comparator",
    names: ["mapred.output.key.comparator.class", "mapreduce.job.output.key.comparator.class"],
  },
  {
    setting: "streaming.sortOptions",
    names: ["mapred.text.key.comparator.options", "mapreduce.partition.keycomparator.options"],
  },
  { setting: "streaming.nonZeroExitFails", names: ["stream.non.zero.exit.is.failure"] },
  { setting: "streaming.reporterPrefix", names: ["stream.stderr.reporter.prefix"] },
];

export const ALIASES: ReadonlyMap<string, HadoopAlias> = new Map(
  HADOOP_ALIASES.flatMap((alias) => alias.names.map((name) => [name, alias])),
);

/** The one name for all spellings of a property. */
export function settingNameOf(name: string): string {
  return ALIASES.get(name)?.setting ?? name;
}

export function isHadoopName(name: string): boolean {
  return (
    ALIASES.has(name) || /^(mapred|mapreduce|yarn|dfs|fs|io|hadoop|ipc|net|stream|topology)\./.test(name)
  );
}
