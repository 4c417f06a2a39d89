package battleship.hosting;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The secret that admits a guest: 16 digits, or 53 bits. Digits can be read aloud in any language. */
final class JoinCode {
    private static final int DIGITS = 16;
    private static final int GROUP = 4;

    private final String digits;

    private JoinCode(String digits) {
        this.digits = digits;
    }

    static JoinCode draw() {
        return new JoinCode(
                new SecureRandom().ints(DIGITS, 0, 10).mapToObj(String::valueOf).collect(Collectors.joining()));
    }

    /** Empty unless the text is a code as {@link #inGroups} writes it. */
    static Optional<JoinCode> read(String text) {
        return Optional.of(text.replace("-", ""))
                .filter(digits -> digits.matches("[0-9]{" + DIGITS + "}"))
                .map(JoinCode::new);
    }

    /** The hyphens are optional. The comparison takes constant time, so that timing cannot reveal the code. */
    boolean matches(String typed) {
        return MessageDigest.isEqual(
                digits.getBytes(StandardCharsets.UTF_8), typed.replace("-", "").getBytes(StandardCharsets.UTF_8));
    }

    String inGroups() {
        return IntStream.range(0, DIGITS / GROUP)
                .mapToObj(group -> digits.substring(group * GROUP, (group + 1) * GROUP))
                .collect(Collectors.joining("-"));
    }
}
