package org.ashlife.life.engine;

/** Chooses the kernel for a job. */
final class Kernels {
    private Kernels() {}

    static Kernel forWork(Transition rule, double cellSteps) {
        return new ScalarKernel(rule);
    }
}
