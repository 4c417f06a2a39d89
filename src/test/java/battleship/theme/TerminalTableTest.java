package battleship.theme;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.terminal.TerminalType;
import battleship.theme.Style.Colours;
import battleship.theme.Style.Glyphs;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTableTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            stock xterm       | xterm                 | XTERM_VERSION=XTerm(379)          | TRUE  | PICTURES
            an old xterm      | xterm                 | XTERM_VERSION=XTerm(330)          | RICH  | PICTURES
            PuTTY             | xterm                 |                                   | BASIC | PICTURES
            PuTTY by name     | putty                 |                                   | RICH  | PICTURES
            urxvt from xterm  | rxvt-unicode-256color | XTERM_VERSION=XTerm(379)          | RICH  | PICTURES
            rxvt              | rxvt                  | COLORTERM=rxvt-xpm                | RICH  | PICTURES
            VTE               | xterm-256color        | COLORTERM=truecolor               | TRUE  | PICTURES
            VTE over ssh      | xterm-256color        |                                   | RICH  | PICTURES
            kitty over ssh    | xterm-kitty           |                                   | TRUE  | PICTURES
            screen in VTE     | screen.xterm-256color | STY=1 COLORTERM=truecolor         | RICH  | PICTURES
            screen in kitty   | screen                | STY=1 COLORTERM=truecolor         | RICH  | PICTURES
            screen in xterm   | screen                | STY=1 XTERM_VERSION=XTerm(379)    | BASIC | PICTURES
            screen, renamed   | xterm-256color        | STY=1 COLORTERM=truecolor         | RICH  | PICTURES
            screen over ssh   | screen-256color       | COLORTERM=truecolor               | RICH  | PICTURES
            screen on console | screen.linux          | STY=1                             | BASIC | ASCII
            tmux in VTE       | tmux-256color         | TMUX=1 COLORTERM=truecolor        | RICH  | PICTURES
            tmux, renamed     | xterm-256color        | TMUX=1 WT_SESSION=1               | RICH  | PICTURES
            tmux with 24 bits | tmux-direct           | TMUX=1                            | TRUE  | PICTURES
            Windows Terminal  | windows-vtp           | WT_SESSION=1                      | TRUE  | PICTURES
            WSL in it         | xterm-256color        | WT_SESSION=1                      | TRUE  | PICTURES
            Windows console   | windows-vtp           |                                   | RICH  | PICTURES
            ConEmu            | windows-conemu        |                                   | TRUE  | PICTURES
            ConEmu by ANSI    | windows-vtp           | ConEmuANSI=ON                     | TRUE  | PICTURES
            ConEmu without it | windows               | ConEmuANSI=OFF                    | BASIC | PICTURES
            Terminal.app      | xterm-256color        | TERM_PROGRAM=Apple_Terminal       | RICH  | SYMBOLS
            the same by name  | nsterm                |                                   | RICH  | SYMBOLS
            Linux console     | linux                 | COLORTERM=truecolor               | BASIC | ASCII
            VT100             | vt100                 | COLORTERM=truecolor               | NONE  | ASCII
            no colour wanted  | xterm-256color        | NO_COLOR=1                        | NONE  | PICTURES
            unknown           | no-such-terminal      |                                   | BASIC | PICTURES
            """)
    void eachTerminalGetsWhatItCanShow(String name, String term, String given, Colours colours, Glyphs glyphs) {
        Map<String, String> variables = new HashMap<>();
        for (String assignment : given == null ? new String[0] : given.split(" ")) {
            variables.put(assignment.split("=")[0], assignment.split("=")[1]);
        }

        assertThat(TerminalTable.guess(new TerminalType(term), true, key -> variables.getOrDefault(key, ""), true))
                .isEqualTo(new Style(colours, glyphs));
        assertThat(variables.keySet()).as("a guest may send them").allMatch(TerminalTable::reads);
    }

    @Test
    void aPipeHasNoColourAndAnotherLocaleNoUnicode() {
        assertThat(TerminalTable.guess(new TerminalType("xterm-256color"), false, key -> "", false))
                .isEqualTo(new Style(Colours.NONE, Glyphs.ASCII));
    }
}
