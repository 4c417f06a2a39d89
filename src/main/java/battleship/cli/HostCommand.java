package battleship.cli;

import battleship.game.Pair;
import battleship.hosting.HostOptions;
import battleship.hosting.ListenAddress;
import battleship.hosting.LocalAddress;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Hosts a new or a saved game for a friend who comes in over SSH. */
@Command(name = "host")
final class HostCommand implements Runnable {
    private static final int HIGHEST_PORT = 65_535;

    @Mixin
    private final GameArgument game = new GameArgument();

    @Option(names = "--port", paramLabel = "N", converter = ToPort.class)
    private @Nullable Integer port;

    @Option(names = "--bind", paramLabel = "ADDRESS", converter = ToAddress.class)
    private @Nullable InetAddress bind;

    @Option(names = "--names", paramLabel = "A,B", converter = Converters.ToNames.class)
    private @Nullable Pair<String> names;

    @Mixin
    private final RuleOptions rules = new RuleOptions();

    @Mixin
    private final SaveOptions saving = new SaveOptions();

    @Mixin
    private final DisplayOptions display = new DisplayOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    private final Environment environment;

    HostCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        HostOptions options =
                HostOptions.of(address(), port, environment.dataFolder().orElse(null));
        GameLauncher launcher = new GameLauncher(environment, common, display);
        Optional<Path> file = game.file(environment);
        if (file.isEmpty()) {
            PlayerOptions players = new PlayerOptions();
            players.names = names;
            launcher.host(options, rules, players, saving);
        } else if (names != null || rules.isAnyGiven()) {
            throw Failure.usage("host.rulesOfFile");
        } else {
            launcher.host(options, file.get(), saving);
        }
    }

    private ListenAddress address() {
        List<LocalAddress> local = LocalAddress.all();
        InetAddress wanted = bind;
        if (wanted == null) {
            return ListenAddress.everywhere(local);
        }
        List<String> ours = local.stream()
                .filter(own -> !own.address().isLinkLocalAddress())
                .map(own -> LocalAddress.spell(own.address()))
                .sorted()
                .toList();
        return ListenAddress.at(wanted, local)
                .orElseThrow(() ->
                        Failure.usage("host.foreignAddress", LocalAddress.spell(wanted), ours.isEmpty() ? "-" : ours));
    }

    static final class ToPort implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return (int) Converters.number(text, 0, HIGHEST_PORT);
        }
    }

    /** Takes no name but {@code localhost}, since looking one up can hang on a machine without a network. */
    static final class ToAddress implements ITypeConverter<InetAddress> {
        private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";

        @Override
        public InetAddress convert(String text) {
            if (text.equalsIgnoreCase("localhost")) {
                return InetAddress.getLoopbackAddress();
            }
            try {
                // In brackets, Java reads an IPv6 address or nothing.
                boolean asItIs = text.matches(BYTE + "(\\." + BYTE + "){3}") || text.startsWith("[");
                return InetAddress.getByName(asItIs ? text : "[" + text + "]");
            } catch (UnknownHostException e) {
                throw new InvalidValue("host.notAnAddress");
            }
        }
    }
}
