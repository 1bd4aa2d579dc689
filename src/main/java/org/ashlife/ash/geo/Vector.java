package org.ashlife.ash.geo;

/**
 * A direction from the Earth's centre, with z towards the north pole and x towards longitude 0. Points that move are
 * kept so, because then the date line and the poles are nothing special.
 */
public record Vector(double x, double y, double z) {
    /** Kilometres. */
    public static final double EARTH_RADIUS = 6371;

    public double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Position position() {
        return new Position(Math.toDegrees(Math.atan2(z, Math.hypot(x, y))), Math.toDegrees(Math.atan2(y, x)));
    }

    /** {@code Math.atan2} to within 100 metres on the ground, several times as fast, and alike on every machine. */
    public static double angle(double up, double across) {
        double high = Math.abs(up);
        double wide = Math.abs(across);
        double ratio = high > wide ? wide / high : high / (wide + Double.MIN_NORMAL);
        double square = ratio * ratio;
        // Abramowitz and Stegun, formula 4.4.47.
        double angle = ratio
                * (0.9998660
                        + square * (-0.3302995 + square * (0.1801410 + square * (-0.0851330 + square * 0.0208351))));
        angle = high > wide ? Math.PI / 2 - angle : angle;
        return Math.copySign(across < 0 ? Math.PI - angle : angle, up);
    }
}
