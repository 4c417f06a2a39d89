package battleship.text;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.flow.battle.PlayerMenu.MenuEntry;
import battleship.flow.scene.Prompt;
import battleship.flow.scene.Question;
import battleship.flow.scene.Tile;
import battleship.flow.settings.Language;
import battleship.flow.settings.Setting;
import battleship.flow.setup.SetChoice;
import battleship.game.Aid;
import battleship.game.ShipType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The three languages say the same things with the same facts. */
class BundlesTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([0-9])(?:\\|([a-z]+))?}");

    private static List<String> factsOf(String pattern) {
        return PLACEHOLDER
                .matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .sorted()
                .toList();
    }

    static Stream<Arguments> translatedFiles() {
        return Stream.of(Language.values())
                .filter(language -> language != Language.EN)
                .flatMap(language -> Stream.concat(Translations.TOPICS.stream(), Stream.of("help"))
                        .map(topic -> Arguments.of(topic, language)));
    }

    @ParameterizedTest
    @MethodSource("translatedFiles")
    void translationsHaveTheKeysAndFactsOfTheEnglish(String bundle, Language language) {
        Properties english = Translations.load(bundle, Language.EN);
        Properties translated = Translations.load(bundle, language);
        assertThat(translated.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            String original = english.getProperty(key);
            String translation = translated.getProperty(key);
            assertThat(factsOf(translation)).as(key).isEqualTo(factsOf(original));
            assertThat(translation.isEmpty()).as(key).isEqualTo(original.isEmpty());
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyPatternCanBeFilledIn(Language language) {
        Object[] facts = Collections.nCopies(10, 5).toArray();
        for (String key : Translations.loadAll(language).stringPropertyNames()) {
            assertThat(Translations.of(language).say(key, facts)).as(key).doesNotContain("{", "}", "\uFFFD");
        }
    }

    @ParameterizedTest
    @CsvSource({"EN, 2", "FR, 2", "PL, 3"})
    void everyNounHasAllItsPluralForms(Language language, int forms) {
        assertThat(Translations.loadAll(language).stringPropertyNames())
                .filteredOn(key -> key.startsWith("count."))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(Translations.of(language).spellings(key))
                        .hasSize(forms)
                        .last()
                        .asString()
                        .contains("#"));
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everyConstantThatPlayersSeeHasANameOfItsOwn(Language language) {
        List<Enum<?>[]> kinds = new ArrayList<>(
                List.of(ShipType.values(), Tile.values(), Aid.values(), SetChoice.values(), MenuEntry.values()));

        Setting.menu().forEach(setting -> kinds.add(setting.choices().toArray(Enum<?>[]::new)));
        assertThat(Setting.menu().stream().map(Translations.of(language)::name)).doesNotHaveDuplicates();
        for (Enum<?>[] constants : kinds) {
            assertThat(Arrays.stream(constants).map(Translations.of(language)::name))
                    .doesNotHaveDuplicates()
                    .doesNotContain("");
        }
    }

    @ParameterizedTest
    @CsvSource({"EN, (y/n)", "FR, (o/n)", "PL, (t/n)"})
    void everyQuestionIsWordedAndYesOrNoOnesSaySo(Language language, String ending) {
        PromptText prompts = new PromptText(Translations.of(language));
        for (Question question : Question.values()) {
            Prompt prompt = Prompt.of(question, Collections.nCopies(4, 5).toArray());
            assertThat(prompts.question(prompt)).isNotBlank();
            assertThat(prompts.question(prompt).endsWith(ending)).isEqualTo(question.form() == Question.Form.YES_NO);
            assertThat(prompts.advice(prompt)).doesNotContain("{");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FR, porte-avions;croiseur;contre-torpilleur;sous-marin;torpilleur;vedette",
        "PL, pięciomasztowiec;czteromasztowiec;trójmasztowiec;okręt podwodny;dwumasztowiec;jednomasztowiec"
    })
    void shipsBearTheirAgreedNames(Language language, String names) {
        assertThat(Arrays.stream(ShipType.values()).map(Translations.of(language)::name))
                .containsExactly(names.split(";"));
    }
}
