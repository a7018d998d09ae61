import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles and runs many programs in one JVM. For each it writes a file with ".out" added to the path: the
 * word "ran", "failed" or "rejected" on a line, then what was printed. It ends early if one hangs or exits.
 */
final class RunEach {
  public static void main(String[] paths) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    // These put into the class files all the names that a program could see.
    List<String> options = List.of("-g", "-parameters", "-proc:none", "-encoding", "UTF-8");
    try {
      for (String path : paths) {
        StringWriter complaints = new StringWriter();
        boolean compiles = compiler.getTask(complaints, files, null, options, null, files.getJavaFileObjects(path)).call();
        FutureTask<String> run = new FutureTask<>(() -> compiles ? run(Path.of(path)) : "rejected\n" + complaints);
        new Thread(run).start();
        Files.writeString(Path.of(path + ".out"), run.get(10, TimeUnit.SECONDS));
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static String run(Path source) throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {source.getParent().toUri().toURL()})) {
      String name = source.getFileName().toString().replace(".java", "");
      Method main = loader.loadClass(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return "ran\n" + printed;
    } catch (ReflectiveOperationException | LinkageError failure) {
      return "failed\n" + printed + failure + ": " + failure.getCause();
    }
  }
}
