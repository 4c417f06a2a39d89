package battleship.plain;

import battleship.flow.Steps;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers to type, put together from named steps. */
record Script(List<String> answers) implements Steps<Script> {

    static Script script() {
        return new Script(List.of());
    }

    @Override
    public Script type(String... lines) {
        return new Script(Stream.concat(answers.stream(), Stream.of(lines)).toList());
    }

    int length() {
        return answers.size();
    }

    /** As a pipe brings it. */
    String text() {
        return answers.stream().map(answer -> answer + "\n").collect(Collectors.joining());
    }
}
