package org.ashlife;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.ashlife");

    /** A room may use those named here, and whatever they may use. */
    private static final Map<String, List<String>> USES = Map.ofEntries(
            Map.entry("text", List.of()),
            Map.entry("grid", List.of()),
            Map.entry("timeline", List.of("text")),
            Map.entry("io", List.of("text")),
            Map.entry("picture", List.of("grid", "timeline", "io")),
            Map.entry("mistake", List.of("text")),
            Map.entry("life", List.of("grid", "timeline", "io", "mistake")),
            Map.entry("geo", List.of("grid", "io")),
            Map.entry("ash", List.of("geo", "timeline", "mistake")),
            Map.entry("eruption", List.of("geo", "timeline")),
            Map.entry("files", List.of("life", "ash", "eruption")),
            Map.entry("exercise", List.of("files", "picture")),
            Map.entry("ui.services", List.of("picture")),
            Map.entry("ui.controls", List.of("ui.services", "geo")),
            Map.entry("ui.document", List.of("ui.services")),
            Map.entry("ui.session", List.of("ui.document")),
            Map.entry("ui.workspace", List.of("ui.session", "ui.controls")),
            Map.entry("ui.window", List.of("ui.workspace")),
            Map.entry("ui.teaching", List.of("ui.workspace", "exercise")),
            Map.entry("ui.library", List.of("ui.workspace", "life")),
            Map.entry("ui.life", List.of("ui.teaching", "ui.library")),
            Map.entry("ui.ash", List.of("ui.teaching")),
            Map.entry("ui.eruption", List.of("ui.workspace", "eruption")),
            Map.entry("ui.classroom", List.of("ui.teaching")),
            Map.entry("cli", List.of("files", "exercise", "picture")),
            Map.entry("", List.of("cli", "ui.window", "ui.life", "ui.ash", "ui.eruption", "ui.classroom")));

    @Test
    void eachRoomUsesOnlyThoseBelowIt() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("org.ashlife"))
                        .filter(use -> !mayUse(room(use.getOriginClass()), room(use.getTargetClass()))))
                .isEmpty();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.ashlife.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowSeesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.ashlife.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .because("the commands run with no display")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLineSeesPicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.ashlife.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CLASSES);
    }

    @Test
    void documentsAndTheSessionNeedNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage("..ui.document", "..ui.session")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.application..", "javafx.animation..")
                .check(CLASSES);
    }

    @Test
    void neitherSubjectKnowsTheOther() {
        noClasses()
                .that()
                .resideInAPackage("..life..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..ash..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("..ash..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..life..")
                .check(CLASSES);
    }

    private static boolean mayUse(String from, String to) {
        return from.equals(to) || USES.get(from).stream().anyMatch(next -> mayUse(next, to));
    }

    private static String room(JavaClass type) {
        String name = type.getPackageName().replaceFirst("org\\.ashlife\\.?", "");
        return USES.containsKey(name) ? name : name.substring(0, name.indexOf('.'));
    }
}
