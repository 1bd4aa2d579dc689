package org.ashlife.ui.life;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ashlife.base.Content;
import org.ashlife.base.Messages;
import org.ashlife.base.SafeFile;
import org.ashlife.base.Source;
import org.ashlife.base.UserFolder;
import org.ashlife.life.format.LeadingRule;
import org.ashlife.life.rule.RuleFile;
import org.ashlife.life.rule.RuleFinder;
import org.ashlife.life.rule.RuleText;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.services.Notice;

/** A rule that is pasted as text is installed among the user's rules, as in Golly, so that patterns can name it. */
record PastedRule(RuleFile rule, boolean isAlone) {
    /** Not for the FX thread. */
    static Optional<PastedRule> in(Source pasted) {
        return LeadingRule.in(pasted)
                .map(found ->
                        new PastedRule(found.text().parse(), found.header().isEmpty()))
                .or(() -> pasted.headLines().anyMatch(RuleText::startsAt)
                        ? Optional.of(new PastedRule(RuleText.read(pasted).parse(), false))
                        : Optional.empty());
    }

    /** Asks before it replaces another version. */
    void install(Document<?> document, Runnable then) {
        document.jobs().run("job.reading", this::hasRival, rival -> {
            if (rival) {
                document.notices()
                        .ask(
                                Messages.get("paste.replaceRule", rule.name()),
                                Notice.answer("paste.keepRule", () -> {}),
                                Notice.answer("paste.replace", () -> write(document, then)));
            } else {
                write(document, then);
            }
        });
    }

    private Path file() {
        return UserFolder.rules().resolve(RuleFinder.fileName(rule.name()));
    }

    private boolean hasRival() {
        return Files.exists(file()) && !RuleText.isIn(file(), rule.text());
    }

    private void write(Document<?> document, Runnable then) {
        document.jobs()
                .commit(
                        "job.saving",
                        job -> {
                            if (!RuleText.isIn(file(), rule.text())) {
                                SafeFile.writeWithFolders(file(), Content.text(out -> out.write(rule.text())));
                            }
                            return file();
                        },
                        file -> {
                            then.run();
                            document.notices().news("paste.installed", rule.name(), file);
                        });
    }
}
