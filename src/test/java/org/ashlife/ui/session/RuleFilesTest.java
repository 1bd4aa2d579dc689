package org.ashlife.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ashlife.base.Source;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFilesTest {
    private static final String RULE =
            "@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n000022\n";

    @TempDir
    Path folder;

    @Test
    void aRuleOutlivesItsFileInARecoveredAndASavedDocument() throws IOException {
        Sitting user = new Sitting(folder).start();
        Path rule = user.write("Creep.rule", RULE);
        user.click(user.open("a.rle", "x = 3, y = 2, rule = Creep:P3,2\nB!"), 1, 0);
        var edited = (World) user.document().world();
        user.pass(3);
        Files.delete(rule);

        Sitting next = user.afterCrash();
        next.settle();
        next.answer("Restore");
        assertThat(next.document().world()).isEqualTo(edited);

        user.save();
        World saved = Source.read(folder.resolve("a.rle"), warning -> {}, LifeFile::read)
                .world();
        assertThat(saved).isEqualTo(edited);
        assertThat(saved.advance(2).population()).isEqualTo(4);
    }
}
