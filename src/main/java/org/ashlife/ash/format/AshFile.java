package org.ashlife.ash.format;

import org.ashlife.ash.Scenario;
import org.ashlife.io.Source;

/** Reads a map or a scenario, telling which by the content. */
public final class AshFile {
    private AshFile() {}

    public static Scenario read(Source source) {
        return ScenarioFile.isOne(source) ? ScenarioFile.read(source) : MapFile.read(source);
    }
}
