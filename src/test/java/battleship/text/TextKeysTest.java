package battleship.text;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.settings.Language;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Keys are strings, which the compiler cannot check. This test reads the source in its place: every key that a call
 * names must exist, and the call must give each argument that the pattern quotes.
 */
class TextKeysTest {
    private static final Properties ENGLISH = Translations.loadAll(Language.EN);
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([0-9])");

    /** The calls that make a message. Their keys must be written out. */
    private static final Pattern MAKES_MESSAGE = Pattern.compile("Message\\.(news|problem|aside)|(Refusal|Fault)\\.of");

    /** The calls whose keys are checked where they are written out. */
    private static final Pattern TAKES_KEY = Pattern.compile("(.*([tT]exts(\\(\\))?|words)\\.say)|Prompt\\.of");

    @Test
    void everyCallInTheProgramNamesATextAndGivesItsArguments() throws IOException {
        Calls calls = new Calls();
        try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                calls.check(Files.readString(file));
            }
        }

        assertThat(calls.faults).isEmpty();
        assertThat(calls.keys)
                .contains("notNow", "battleBegins", "refusal.outside", "fault.wrongResult", "ask.SIZE", "title");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Message.problem(\"notNoww\")",
                "Message.problem(\"outOfRange\", 1)",
                "Message.news(on ? \"heatOn\" : \"heatOf\")",
                "Message.problem(\"unclear.\" + cause)",
                "Message.problem(\"unclaer.\" + cause, text)",
                "Message.news(key)",
                "Refusal.of(\"refusal.alreadyShot\")",
                "Prompt.of(Question.SIZE)",
                "Prompt.of(Question.SHOT, seat)",
                "texts.say(\"tilte\")"
            })
    void aWrongCallIsFound(String call) throws IOException {
        Calls calls = new Calls();
        calls.check("class Sample { Object text = " + call + "; }");

        assertThat(calls.faults).isNotEmpty();
    }

    private static final class Calls extends TreeScanner<Void, String> {
        final List<String> faults = new ArrayList<>();
        final Set<String> keys = new HashSet<>();

        void check(String source) throws IOException {
            JavaFileObject file =
                    new SimpleJavaFileObject(URI.create("string:///Source.java"), JavaFileObject.Kind.SOURCE) {
                        @Override
                        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                            return source;
                        }
                    };
            JavacTask parser = (JavacTask)
                    ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, List.of(file));
            for (CompilationUnitTree unit : parser.parse()) {
                scan(unit, "");
            }
        }

        @Override
        public Void visitClass(ClassTree type, String outer) {
            return super.visitClass(type, outer.isEmpty() ? type.getSimpleName().toString() : outer);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, String type) {
            String method = call.getMethodSelect().toString();
            String fullName = method.contains(".") ? method : type + "." + method;
            boolean makesMessage = MAKES_MESSAGE.matcher(fullName).matches();
            if (makesMessage || TAKES_KEY.matcher(fullName).matches()) {
                List<String> named =
                        keysOf(call.getArguments().get(0), makesMessage).toList();
                named.forEach(key -> check(key, call));
            }
            return super.visitMethodInvocation(call, type);
        }

        private void check(String key, MethodInvocationTree call) {
            keys.add(key);
            int given = call.getArguments().size() - 1;
            if (!ENGLISH.containsKey(key)) {
                faults.add("There is no text " + key + ": " + call);
            } else if (PLACEHOLDER
                    .matcher(ENGLISH.getProperty(key))
                    .results()
                    .anyMatch(quoted -> Integer.parseInt(quoted.group(1)) >= given)) {
                faults.add("An argument of " + key + " is missing: " + call);
            }
        }

        /** Every key that the expression can stand for. In a message, {@code "fit." + name} stands for its whole family. */
        private static Stream<String> keysOf(ExpressionTree key, boolean ofMessage) {
            String code = key.toString();
            if (key instanceof LiteralTree literal) {
                return Stream.of(literal.getValue().toString());
            } else if (key instanceof ConditionalExpressionTree choice) {
                return Stream.concat(
                        keysOf(choice.getTrueExpression(), ofMessage), keysOf(choice.getFalseExpression(), ofMessage));
            } else if (code.startsWith("Question.")) {
                String advice = code.replace("Question.", "how.");
                return Stream.concat(
                        Stream.of(code.replace("Question.", "ask.")),
                        Stream.of(advice).filter(ENGLISH::containsKey));
            } else if (ofMessage
                    && key instanceof BinaryTree sum
                    && sum.getLeftOperand() instanceof LiteralTree start) {
                List<String> family = ENGLISH.stringPropertyNames().stream()
                        .filter(name -> name.startsWith(start.getValue().toString()))
                        .toList();
                return family.isEmpty() ? Stream.of(code) : family.stream();
            }
            return ofMessage ? Stream.of(code) : Stream.empty();
        }
    }
}
