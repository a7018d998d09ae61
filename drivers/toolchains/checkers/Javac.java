import com.sun.source.util.JavacTask;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the texts of a checker in memory. Its arguments are the seed's path, the source path and the class path. */
final class Javac {
  /** What the latest task has generated, by the names of the classes. */
  final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files = inMemory(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
  private final InputStream input = new BufferedInputStream(System.in);
  private final URI path;
  private final List<String> options;
  private DiagnosticCollector<JavaFileObject> found;

  Javac(String[] arguments) {
    path = Path.of(arguments[0]).toUri();
    // Without a processor path, javac would start the plug-ins that it finds on the class path.
    options = List.of("-proc:none", "-processorpath", ".", "-implicit:none", "-nowarn", "-g:lines",
        "-sourcepath", arguments[1], "-classpath", arguments[2]);
  }

  /** Null at the end of the input. */
  String nextText() throws IOException {
    int size = 0;
    for (int digit = input.read(); digit != '\n'; digit = input.read()) {
      if (digit < 0) return null;
      size = size * 10 + digit - '0';
    }
    return new String(input.readNBytes(size), StandardCharsets.UTF_8);
  }

  JavacTask taskFor(String text) {
    classes.clear();
    found = new DiagnosticCollector<>();
    JavaFileObject seed = new SimpleJavaFileObject(path, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
    return (JavacTask) compiler.getTask(null, files, found, options, null, List.of(seed));
  }

  /** Of the latest task, or null. */
  String firstError() {
    for (Diagnostic<?> one : found.getDiagnostics()) {
      if (one.getKind() == Diagnostic.Kind.ERROR) {
        return "line " + one.getLineNumber() + ": " + one.getMessage(Locale.ROOT).replaceAll("\\s+", " ");
      }
    }
    return null;
  }

  private JavaFileManager inMemory(JavaFileManager disk) {
    return new ForwardingJavaFileManager<JavaFileManager>(disk) {
      /** In a module, javac accepts only files that lie on the source path, which a variant does not. */
      @Override
      public JavaFileObject getJavaFileForInput(Location place, String name, JavaFileObject.Kind kind)
          throws IOException {
        boolean isOwnModule = name.equals("module-info") && place.getName().equals("SOURCE_PATH");
        return isOwnModule ? null : super.getJavaFileForInput(place, name, kind);
      }

      @Override
      public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(path, kind) {
          @Override
          public OutputStream openOutputStream() {
            classes.put(name, new ByteArrayOutputStream());
            return classes.get(name);
          }
        };
      }
    };
  }
}
