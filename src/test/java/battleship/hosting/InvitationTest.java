package battleship.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.scene.Invitation;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addresses here are only compared: nothing is bound or sent. */
class InvitationTest {
    /** Each interface as its name and an address, parted by commas. */
    private static List<LocalAddress> machine(String interfaces) throws UnknownHostException {
        List<LocalAddress> all = new ArrayList<>();
        for (String each : interfaces.split(", ", -1)) {
            all.add(new LocalAddress(each.split(" ", -1)[0], InetAddress.getByName(each.split(" ", -1)[1])));
        }
        return all;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lo 127.0.0.1, docker0 172.17.0.1, wlan0 10.0.0.5        | 10.0.0.5 LOCAL, 172.17.0.1 VIRTUAL
            virbr0 192.168.122.1, eth0 198.51.100.7                 | 198.51.100.7 INTERNET, 192.168.122.1 VIRTUAL
            eth0 10.0.0.5, eth1 192.168.1.20                        | 192.168.1.20 LOCAL, 10.0.0.5 LOCAL
            docker0 172.17.0.1, tailscale0 100.64.0.9, en0 10.0.0.5 | 10.0.0.5 LOCAL, 100.64.0.9 VPN, 172.17.0.1 VIRTUAL
            eth0 2001:db8::7, eth0 2001:db8::8, wg0 10.8.0.2        | 10.8.0.2 VPN, 2001:db8:0:0:0:0:0:7 INTERNET
            eth1 169.254.3.3, eth0 fd00::7, eth0 100.64.0.9         | 100.64.0.9 LOCAL, fd00:0:0:0:0:0:0:7 LOCAL, 169.254.3.3 CABLE
            """)
    void everyUsableAddressIsListedAndTheLikeliestIsInTheLine(String interfaces, String listed)
            throws UnknownHostException {
        JoinCode code = JoinCode.draw();

        Invitation invitation = ListenAddress.everywhere(machine(interfaces)).invitation(7447, code, "KEY");

        assertThat(invitation.addresses().stream().map(each -> each.text() + " " + each.network()))
                .containsExactly(listed.split(", ", -1));
        assertThat(invitation.command()).isEqualTo("ssh -p 7447 " + code.inGroups() + "@" + listed.split(" ", -1)[0]);
    }

    @Test
    void aSingleAddressOrAnAnnouncedOneLeavesNoChoice() throws UnknownHostException {
        JoinCode code = JoinCode.draw();
        ListenAddress two = ListenAddress.everywhere(machine("eth0 10.0.0.5, wg0 10.8.0.2"));

        assertThat(ListenAddress.everywhere(machine("eth0 fe80::1, wg0 10.8.0.2"))
                        .invitation(1, code, "KEY"))
                .isEqualTo(new Invitation("ssh -p 1 " + code.inGroups() + "@10.8.0.2", "KEY", false, List.of()));
        assertThat(two.announcing(new Endpoint("example.org", 2)).invitation(1, code, "KEY"))
                .isEqualTo(new Invitation("ssh -p 2 " + code.inGroups() + "@example.org", "KEY", false, List.of()));
    }

    @Test
    void aMachineWithNoNetworkSaysSo() throws UnknownHostException {
        Invitation invitation =
                ListenAddress.everywhere(machine("lo 127.0.0.1, eth0 fe80::1")).invitation(1, JoinCode.draw(), "KEY");
        assertThat(invitation.offline()).isTrue();
        assertThat(invitation.command()).endsWith("@127.0.0.1");
    }

    @Test
    void onlyAnAddressOfThisMachineCanBeBound() throws UnknownHostException {
        List<LocalAddress> local = machine("eth0 198.51.100.7, eth1 192.168.1.20");
        InetAddress own = local.get(0).address();
        assertThat(ListenAddress.at(own, local))
                .contains(new ListenAddress(own, new Endpoint("198.51.100.7", null), List.of(), false));
        assertThat(ListenAddress.at(InetAddress.getByName("198.51.100.8"), local))
                .isEmpty();
        assertThat(ListenAddress.at(InetAddress.getByName("0.0.0.0"), local)).contains(ListenAddress.everywhere(local));
    }

    @Test
    void aCodeIsSixteenDigitsOfWhichEachTakesEveryValue() {
        List<String> codes = Stream.generate(JoinCode::draw)
                .limit(500)
                .map(JoinCode::inGroups)
                .toList();
        assertThat(codes).doesNotHaveDuplicates().allMatch(code -> code.matches("[0-9]{4}(-[0-9]{4}){3}"));
        for (int place = 0; place < 16; place++) {
            int digit = place;
            assertThat(codes.stream()
                            .map(code -> code.replace("-", "").charAt(digit))
                            .distinct())
                    .hasSize(10);
        }
    }

    @Test
    void aCodeMatchesWithOrWithoutItsHyphensButNotInPart() {
        JoinCode code = JoinCode.draw();
        String whole = code.inGroups();
        assertThat(List.of(whole, whole.replace("-", ""))).allMatch(code::matches);
        assertThat(List.of("", "-", whole.substring(1), whole + "0", "root")).noneMatch(code::matches);
    }
}
