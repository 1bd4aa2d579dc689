package org.ashlife.ui.window;

import static org.ashlife.Pictures.pattern;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.ashlife.life.LifeLook;
import org.ashlife.life.World;
import org.junit.jupiter.api.Test;

class RulesJourneyTest extends Journey {
    @Test
    void aCircuitIsDrawnFromThePaletteAndRuns() throws IOException {
        open("a.mps", "000\n000\n000\n");
        assertThat(lookup("#state-1").tryQuery()).isEmpty();
        fill("#panel-rule", "wireworld");
        key(KeyCode.ENTER);
        click("#state-3");
        dragCells(1, 0, 1, 2);
        click("#state-1");
        clickCell(1, 0);
        key(KeyCode.SPACE);

        assertThat(life()).isEqualTo(pattern("WireWorld:P3,3", "$BAC!"));
        moveTo(at(1, 2));
        settle();
        assertThat(text(".why")).isEqualTo("Conductor, beside 1 × Electron head. Next: Electron head.");
    }

    @Test
    void theChooserExplainsWhatIsTypedAndADroppedStateComesBack() throws IOException {
        open("a.rle", "x = 3, y = 1, rule = 345/2/4\nABC!");
        fill("#panel-rule", "B9/S");
        await(() -> text("#rule-sentence").contains("only 8 cells"));
        fill("#panel-rule", "B2/S/C3");
        await(() -> text("#rule-sentence").startsWith("A cell is born with 2"));
        key(KeyCode.ENTER);

        await(() -> notices().contains("1 cell (Dying, step 2)"));
        click("Change it anyway");
        assertThat(life()).isEqualTo(pattern("/2/3", "AB!"));
        click("#action-undo");
        assertThat(life()).isEqualTo(pattern("345/2/4", "ABC!"));
    }

    @Test
    void aPasteOffersItsRule() throws IOException {
        open("a.mps", "000\n000\n000\n");
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "x = 3, y = 1, rule = WireWorld\nBAC!")));
        shortcut(KeyCode.V);
        click("Switch to its rule");
        clickCell(1, 1);

        assertThat(life()).isEqualTo(pattern("WireWorld:P3,3", "$BAC!"));
    }

    @Test
    void historyIsTurnedOnClearedAndTurnedOff() throws IOException {
        open("a.mps", "000\n111\n000\n");
        click("Edit");
        click("Turn History on");
        click("#action-step");
        assertThat(life()).isEqualTo(pattern("LifeHistory:P3,3", ".A$BAB$.A!"));

        click("Clear the envelope");
        assertThat(life()).isEqualTo(pattern("LifeHistory:P3,3", ".A$.A$.A!"));
        click("Edit");
        click("Turn History off");
        assertThat(life()).isEqualTo(pattern("Life:P3,3", "bo$bo$bo!"));
    }

    @Test
    void aPasteSaysWhichCellsTheRuleCannotHold() throws IOException {
        open("a.mps", "000\n000\n000\n");
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "x = 3, y = 1, rule = WireWorld\nBAC!")));
        shortcut(KeyCode.V);
        clickCell(1, 1);

        await(() -> notices().contains("empties 2 cells"));
        assertThat(life()).isEqualTo(pattern("Life:P3,3", "$bo!"));
    }

    @Test
    void escapeLeavesTheRuleAndABadOneStaysToBeMended() throws IOException {
        open("a.rle", "x = 3, y = 1, rule = WireWorld\nABC!");
        click("#panel-rule .arrow-button");
        key(KeyCode.UP, KeyCode.UP, KeyCode.ESCAPE);
        assertThat(life()).isEqualTo(pattern("WireWorld", "ABC!"));

        fill("#panel-rule", "B9/S");
        key(KeyCode.ENTER);
        assertThat(text("#panel-rule .text-field")).isEqualTo("B9/S");

        fill("#panel-rule", "Life");
        key(KeyCode.ENTER);
        click("Change it anyway");
        assertThat(onFx(() -> lookup("#panel-colours").queryComboBox().getValue()))
                .isEqualTo(LifeLook.View.AGE);
    }

    @Test
    void aRuleIsRememberedAndEnterReadsItsFileAgain() throws IOException {
        String rule = "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
        open("a.rle", "x = 1, y = 1, rule = Mine\nA!\n" + rule + "100002\n");
        World start = life();
        for (String name : List.of("Life", "mine")) {
            fill("#panel-rule", name);
            key(KeyCode.ENTER);
        }
        assertThat(life()).isEqualTo(start);

        Files.writeString(folder.resolve("Mine.rule"), rule + "100000\n");
        click("#panel-rule");
        key(KeyCode.ENTER);

        assertThat(life().advance(1).population()).isZero();
    }
}
