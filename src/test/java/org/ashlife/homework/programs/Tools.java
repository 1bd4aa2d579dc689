package org.ashlife.homework.programs;

import org.ashlife.base.Refusal;
import org.junit.jupiter.api.Assumptions;

/** Skips a test that needs what this computer lacks, and says so. */
public final class Tools {

    private Tools() {}

    public static Sandbox require(String... tools) {
        try {
            Sandbox sandbox = Sandbox.find();
            for (String tool : tools) {
                if (sandbox.tool(tool).isEmpty()) {
                    throw Refusal.of("run.noSystemTool", tool);
                }
            }
            return sandbox;
        } catch (Refusal lacking) {
            System.out.println("Skipped a test that runs students' programs: " + lacking.getMessage());
            return Assumptions.abort(lacking.getMessage());
        }
    }
}
