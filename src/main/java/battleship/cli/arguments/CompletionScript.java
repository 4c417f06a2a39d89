package battleship.cli.arguments;

import battleship.flow.settings.Language;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The completion script for bash and zsh. It offers only the game's own words, and leaves file names to the shell.
 *
 * <p>Picocli can generate such a script, but that one runs any command that a file's name contains, and it changes the
 * options of a zsh that reads it.
 */
public final class CompletionScript {
    private static final String TEMPLATE = """
            # Completion of the battleship command, for bash and zsh.

            # Sets "reply" to the words that may come next. The arguments are the word being typed,
            # and then the words before it. When no word fits, the shell completes a file name.
            _battleship_words() {
              local typed="$1" subcommand='' previous='' word
              shift
              for word in "$@"; do
                case "$previous" in
                  @OPTIONS_WITH_VALUE@) ;;
                  *) case "$word" in @COMMAND_PATTERN@) subcommand="${subcommand:-$word}" ;; esac ;;
                esac
                # Bash splits --vs=hard into three words.
                [ "$word" = '=' ] || previous="$word"
              done
              reply=()
              case "$previous" in
            @VALUES@
                *)
                  case "$subcommand:$typed" in
            @OPTIONS@
                    :*|help:*) reply=(@COMMANDS@) ;;
                  esac ;;
              esac
            }

            if [ -z "${ZSH_VERSION-}" ]; then
              _battleship() {
                local reply word
                _battleship_words "$2" "${COMP_WORDS[@]:1:COMP_CWORD-1}"
                COMPREPLY=()
                for word in "${reply[@]}"; do
                  case "$word" in "$2"*) COMPREPLY+=("$word") ;; esac
                done
              }
              complete -o default -F _battleship battleship
            elif typeset -f compdef >/dev/null; then
              _battleship() {
                local -a reply
                compset -P '--*='
                _battleship_words "$PREFIX" ${words[2,CURRENT-1]} ${IPREFIX%=}
                compadd -a reply || _files
              }
              compdef _battleship battleship
            else
              # This zsh has not run compinit, which would change how every other command completes.
              _battleship() {
                emulate -L zsh
                local words position
                read -cA words
                read -cn position
                _battleship_words "$1" ${words[2,position-1]}
              }
              compctl -K _battleship + -f battleship
            fi
            """;

    private CompletionScript() {}

    public static String text() {
        List<String> commands =
                Subcommand.named().stream().map(Subcommand::keyword).toList();
        List<Option<?>> withValue = Stream.of(Subcommand.values())
                .flatMap(command -> command.options.stream())
                .filter(option -> !option.isFlag() && !option.isPositional())
                .distinct()
                .toList();
        return TEMPLATE.replace("@COMMANDS@", String.join(" ", commands))
                .replace("@COMMAND_PATTERN@", String.join("|", commands))
                .replace("@OPTIONS_WITH_VALUE@", join(withValue, Option::name, "|"))
                .replace("@VALUES@", join(withValue, CompletionScript::valuesOf, "\n"))
                .replace("@OPTIONS@", join(List.of(Subcommand.values()), CompletionScript::optionsOf, "\n"));
    }

    private static String valuesOf(Option<?> option) {
        return "    %s) reply=(%s) ;;".formatted(option.name(), String.join(" ", option.words.keySet()));
    }

    private static String optionsOf(Subcommand command) {
        CommandSpec spec = HelpPage.model(command, Language.EN).getCommandSpec();
        Set<String> names = new TreeSet<>(spec.optionsMap().keySet());
        names.addAll(spec.negatedOptionsMap().keySet());
        return "        %s:-*) reply=(%s) ;;"
                .formatted(command == Subcommand.PLAY ? "" : command.keyword(), String.join(" ", names));
    }

    private static <T> String join(List<T> items, Function<T, String> text, String separator) {
        return items.stream().map(text).collect(Collectors.joining(separator));
    }
}
