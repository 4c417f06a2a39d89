package battleship.cli.arguments;

import battleship.cli.Environment;
import battleship.flow.Intent;
import battleship.game.Keyword;
import battleship.game.Pair;
import battleship.game.ShipSet;
import battleship.game.ShipType;
import battleship.game.Size;
import battleship.hosting.Endpoint;
import battleship.text.AnswerParser;
import java.net.IDN;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values of options. Each method throws {@link InvalidValue} for a text that it cannot accept. */
final class Values {
    private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";

    private static final Pattern ENDPOINT =
            Pattern.compile("(?:(\\w[\\w.-]{0,252})|\\[([0-9a-f:.]+)])(?::([0-9]{1,5}))?");

    private Values() {}

    static long number(String text, long lowest, long highest) {
        try {
            long number = Long.parseLong(text.strip());
            if (number >= lowest && number <= highest) {
                return number;
            }
        } catch (NumberFormatException e) {
            // A text that is not a number gets the same message as a number out of range.
        }
        throw new InvalidValue("usage.number", lowest, highest);
    }

    static Path path(String name) {
        if (name.isEmpty()) {
            throw new InvalidValue("usage.file");
        }
        try {
            Path path = Path.of(name);
            // A relative path would lead to the wrong place if the JVM could not decode the working folder's name.
            String workingFolder = System.getProperty("user.dir", "");
            if (!path.isAbsolute() && !isNumber(path) && Environment.isGarbled(workingFolder)) {
                throw new InvalidValue.Unspellable(workingFolder);
            }
            return path;
        } catch (InvalidPathException e) {
            throw e.getReason().contains("unmappable")
                    ? new InvalidValue.Unspellable(name)
                    : new InvalidValue("usage.file");
        }
    }

    static Subcommand command(String name) {
        List<Subcommand> commands = Subcommand.named();
        return Keyword.find(commands, name)
                .orElseThrow(() -> new InvalidValue(
                        "usage.choice", commands.stream().map(Keyword::keyword).toList()));
    }

    static boolean isNumber(Path name) {
        return name.toString().matches("[0-9]{1,9}");
    }

    static Size size(String text) {
        Optional<Size> size = AnswerParser.size(text) instanceof Intent.Dimensions sides
                ? Size.ifValid(sides.width(), sides.height())
                : Optional.empty();
        return size.orElseThrow(() -> new InvalidValue("usage.size"));
    }

    static ShipSet ships(String text) {
        return ShipSet.parse(text.split(",", -1))
                .orElseThrow(() -> new InvalidValue(
                        "usage.ships",
                        Stream.of(ShipType.values()).map(Keyword::keyword).toList()));
    }

    static Pair<String> names(String text) {
        String[] names = text.split(",", -1);
        if (names.length > 2) {
            throw new InvalidValue("usage.names");
        }
        return new Pair<>(names[0], names.length == 2 ? names[1] : "");
    }

    /** Accepts an IP address or {@code localhost}. Looking up any other name could hang without a network. */
    static InetAddress address(String text) {
        if (text.equalsIgnoreCase("localhost")) {
            return InetAddress.getLoopbackAddress();
        }
        try {
            // Brackets make Java read the text as an IPv6 address, so it never looks the text up as a host name.
            boolean asItIs = text.matches(BYTE + "(\\." + BYTE + "){3}") || text.startsWith("[");
            return InetAddress.getByName(asItIs ? text : "[" + text + "]");
        } catch (UnknownHostException e) {
            throw new InvalidValue("host.notAnAddress");
        }
    }

    /** Reads a host with an optional port. The name is not looked up, since only the guest's machine must know it. */
    static Endpoint endpoint(String text) {
        try {
            String typed = IDN.toASCII(text.strip()).toLowerCase(Locale.ROOT);
            Matcher parts = ENDPOINT.matcher(typed.matches("[^\\[]*:.*:.*") ? "[" + typed + "]" : typed);
            if (parts.matches()) {
                String host = parts.group(1) == null ? parts.group(2) : parts.group(1);
                if (host.matches("[0-9.]+|.*:.*")) {
                    address(host);
                }
                String port = parts.group(3);
                return new Endpoint(host, port == null ? null : (int) number(port, 1, Options.HIGHEST_PORT));
            }
        } catch (IllegalArgumentException | InvalidValue e) {
            // The message is the same whichever part is wrong.
        }
        throw new InvalidValue("host.notAnEndpoint");
    }
}
