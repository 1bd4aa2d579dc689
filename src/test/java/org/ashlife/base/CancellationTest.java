package org.ashlife.base;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CancellationTest {
    /** Java never tries a failed initialiser again, so one that gives way to Cancel stays broken until a restart. */
    @Test
    void builtInDataLoadsEvenInCancelledWork() throws Exception {
        List<String> broken = new ArrayList<>();
        try (var fresh = new URLClassLoader(classPath(), ClassLoader.getPlatformClassLoader())) {
            for (String name : classesWithoutAWindow()) {
                Thread.currentThread().interrupt();
                try {
                    Class.forName(name, true, fresh);
                } catch (ExceptionInInitializerError failure) {
                    broken.add(name + ": " + failure.getCause());
                } finally {
                    Thread.interrupted();
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    private static URL[] classPath() throws Exception {
        List<URL> places = new ArrayList<>();
        for (String place : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            places.add(Path.of(place).toUri().toURL());
        }
        return places.toArray(URL[]::new);
    }

    private static List<String> classesWithoutAWindow() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.ashlife").stream()
                        .map(JavaClass::getName)
                        .filter(name -> !name.startsWith("org.ashlife.ui."))
                        .toList();
    }
}
