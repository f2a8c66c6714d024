import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Base64;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.util.ToolRunner;

/**
 * Runs many `hadoop fs` commands in one JVM. Takes the default file system, the commands' standard input, and
 * then each command with tabs between its words. Prints, for each, its exit code and both outputs in base64.
 */
public class FsShellBatch {
  public static void main(String[] args) throws Exception {
    PrintStream report = System.out;
    for (int at = 2; at < args.length; at++) {
      var out = new ByteArrayOutputStream();
      var err = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(args[1].getBytes(UTF_8)));
      System.setOut(new PrintStream(out, true, UTF_8));
      System.setErr(new PrintStream(err, true, UTF_8));
      var conf = new Configuration();
      conf.set("fs.defaultFS", args[0]);
      int code = ToolRunner.run(conf, new FsShell(), args[at].split("\t"));
      var base64 = Base64.getEncoder();
      report.println((code & 255) + " " + base64.encodeToString(out.toByteArray()) + " " + base64.encodeToString(err.toByteArray()));
    }
    System.exit(0);
  }
}
