package org.ashlife.life.identify;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ashlife.base.Bundled;
import org.ashlife.life.format.LifeFile;
import org.ashlife.life.rule.TwoState;

/** The names of objects: LifeWiki's for the common ones and the library's, else the apgcode. */
final class Names {
    static final Map<String, String> COMMON = Bundled.read(
            "datasets/patterns/names.txt",
            source -> source.headLines()
                    .filter(line -> line.contains("_"))
                    .map(line -> line.split(" ", 2))
                    .collect(Collectors.toMap(fields -> fields[0], fields -> fields[1])));

    private static final Map<Library.Entry, LifeFile> FILES = new ConcurrentHashMap<>();

    private final TwoState rule;
    private final Map<Shape, String> known = new HashMap<>();

    Names(TwoState rule) {
        this.rule = rule;
    }

    String of(Periodic object) {
        return known.computeIfAbsent(object.phases().get(0).atOrigin(), unused -> {
            String code = Apgcode.of(object);
            return of(object, code).orElse(code);
        });
    }

    Optional<String> of(Periodic object, String code) {
        if (rule.isLife() && COMMON.containsKey(code)) {
            return Optional.of(COMMON.get(code));
        }
        return inLibrary(
                object.period(),
                shape -> Periodic.of(shape, rule, object.period())
                        .map(Apgcode::of)
                        .equals(Optional.of(code)));
    }

    /** A gun has no apgcode of its own cells. */
    String ofGun(List<Shape> phases) {
        String code = Apgcode.canonical(phases);
        int period = phases.size();
        return inLibrary(period, shape -> code.equals(Apgcode.canonical(Gun.phases(shape, rule, period))))
                .orElse("gun");
    }

    private Optional<String> inLibrary(int period, Predicate<Shape> matches) {
        return Library.entries().stream()
                .filter(entry -> entry.period() == period)
                .map(entry -> FILES.computeIfAbsent(entry, Library.Entry::read))
                .filter(file -> file.world().rule().equals(rule) && matches.test(Shape.of(file.world())))
                .map(file -> file.notes().name().toLowerCase(Locale.ROOT))
                .findFirst();
    }
}
