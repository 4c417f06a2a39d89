package battleship.text;

import battleship.flow.Command;
import battleship.flow.Session;
import battleship.flow.scene.Invitation;
import battleship.flow.scene.Scene;

/** The sentences under the ssh command of an invitation. Each is empty when it does not apply. */
public record InvitationText(Translations texts) {
    public String addresses(Invitation invitation) {
        return invitation.addresses().isEmpty()
                ? ""
                : texts.say(
                        "invitation.addresses",
                        invitation.addresses().stream()
                                .map(address -> address.text() + " (" + texts.name(address.network()) + ")")
                                .toList());
    }

    public String nameAdvice(Scene scene) {
        boolean unnamed = scene.settings().players().get(Session.HOST).name().isEmpty();
        return unnamed && scene.prompt().commands().contains(Command.NAME)
                ? texts.say("invitation.name", Command.NAME)
                : "";
    }
}
