package battleship.tools;

/** The least that a JVM can be asked to do, as a yardstick for start-up. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        System.out.println("Hello");
    }
}
