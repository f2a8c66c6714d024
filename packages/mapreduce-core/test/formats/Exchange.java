import java.nio.file.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.*;
import org.apache.hadoop.util.ReflectionUtils;

/** Does what each line of a file of tab-separated commands says, with Hadoop's own classes. */
@SuppressWarnings({"deprecation", "rawtypes"})
public class Exchange {
  static final Configuration conf = new Configuration();

  public static void main(String[] args) throws Exception {
    for (String line : Files.readAllLines(Paths.get(args[0]))) {
      String[] words = line.split("\t");
      Path from = new Path(words[1]), to = new Path(words[2]);
      switch (words[0]) {
        case "sequence", "map" -> rewrite(words[0], from, to, SequenceFile.CompressionType.valueOf(words[3]), codec(words[4]));
        case "lookUp" -> lookUp(from, to);
        case "stream" -> recompress(from, to, codec(words[3]));
        default -> throw new IllegalArgumentException(line);
      }
    }
  }

  static CompressionCodec codec(String className) throws Exception {
    return (CompressionCodec) ReflectionUtils.newInstance(Class.forName(className), conf);
  }

  static void rewrite(String kind, Path from, Path to, SequenceFile.CompressionType type, CompressionCodec codec) throws Exception {
    try (var reader = new SequenceFile.Reader(conf, SequenceFile.Reader.file(from))) {
      var key = (WritableComparable) WritableFactories.newInstance(reader.getKeyClass().asSubclass(Writable.class));
      var value = WritableFactories.newInstance(reader.getValueClass().asSubclass(Writable.class));
      var values = SequenceFile.Writer.valueClass(value.getClass());
      var compression = SequenceFile.Writer.compression(type, codec);
      if (kind.equals("map")) {
        try (var writer = new MapFile.Writer(conf, to, MapFile.Writer.keyClass(key.getClass()), values, compression)) {
          while (reader.next(key, value)) writer.append(key, value);
        }
      } else {
        var keys = SequenceFile.Writer.keyClass(key.getClass());
        try (var writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(to), keys, values, compression)) {
          while (reader.next(key, value)) writer.append(key, value);
        }
      }
    }
  }

  /** Writes the values of every 37th key, from the last one down. */
  static void lookUp(Path from, Path to) throws Exception {
    var found = new ArrayList<String>();
    try (var reader = new MapFile.Reader(from, conf)) {
      var last = new LongWritable();
      reader.finalKey(last);
      for (long key = last.get(); key >= 0; key -= 37) found.add(String.valueOf(reader.get(new LongWritable(key), new Text())));
    }
    Files.write(Paths.get(to.toString()), found);
  }

  /** The codec that reads follows from the file's name. */
  static void recompress(Path from, Path to, CompressionCodec codec) throws Exception {
    var fs = FileSystem.getLocal(conf);
    var in = new CompressionCodecFactory(conf).getCodec(from).createInputStream(fs.open(from));
    try (var out = codec.createOutputStream(fs.create(to))) {
      out.write(in.readAllBytes());
    }
  }
}
