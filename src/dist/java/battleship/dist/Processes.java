package battleship.dist;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs the programs that a build needs. */
final class Processes {
    private Processes() {}

    /** The program's output goes to the file, and is shown if the program fails. */
    static void run(Path output, List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        process.getOutputStream().close();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed:\n" + Files.readString(output, StandardCharsets.ISO_8859_1));
        }
    }

    /** Runs one of the JDK's tools in this JVM, and gives its output. */
    static String runJdkTool(String name, Object... arguments) throws IOException {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        ToolProvider tool = ToolProvider.findFirst(name).orElseThrow(() -> new IOException("This JDK has no " + name));
        if (tool.run(writer, writer, Stream.of(arguments).map(Object::toString).toArray(String[]::new)) != 0) {
            throw new IOException(name + " failed:\n" + output);
        }
        return output.toString();
    }
}
