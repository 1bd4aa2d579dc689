package org.ashlife.ash.plume;

/** The air in layers of 5,000 feet, as aviation's forecasts of concentration have it. A particle is shared between the two nearest. */
final class Air {

    static final double LAYER_KM = 1.524;
    static final int LAYERS = (int) ((Vent.HIGHEST + 5) / LAYER_KM) + 2;

    /** The mg/m³ that one kg on a square km makes in a layer. */
    static final double CONCENTRATION = 1e-3 / LAYER_KM;

    private Air() {}

    /** Its whole part is the lower of the two layers, and the rest is the share of the upper. */
    static double placeOf(double height) {
        return Math.max(0, height / LAYER_KM - 0.5);
    }

    static double middleOf(int layer) {
        return (layer + 0.5) * LAYER_KM;
    }
}
