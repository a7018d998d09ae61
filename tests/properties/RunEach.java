import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles and runs many programs in one JVM. What each prints goes to its path with ".out" added. */
class RunEach {
    public static void main(String[] paths) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        // These put into the class files all the names that a program could see.
        List<String> options = List.of("-g", "-parameters", "-proc:none");
        for (String path : paths) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed, true));
            System.setErr(System.out);
            if (compiler.getTask(null, files, null, options, null, files.getJavaFileObjects(path)).call()) {
                printed.reset();
                run(Path.of(path));
            }
            Files.write(Path.of(path + ".out"), printed.toByteArray());
        }
    }

    private static void run(Path source) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {source.getParent().toUri().toURL()})) {
            String name = source.getFileName().toString().replace(".java", "");
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            System.out.print("ran");
        } catch (ReflectiveOperationException failure) {
            System.out.println(failure + ": " + failure.getCause());
        }
    }
}
