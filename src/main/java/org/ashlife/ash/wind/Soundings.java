package org.ashlife.ash.wind;

import java.time.Instant;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.ashlife.ash.geo.Position;
import org.ashlife.ash.geo.Vector;
import org.ashlife.base.Refusal;
import org.ashlife.base.Words;

/** What weather balloons measured. Each station weighs as the inverse fourth power of its distance, so there is no edge. */
public record Soundings(List<Station> stations) implements Winds {
    /** Kilometres. */
    private static final int FAR = 500;

    private static final int TOO_FAR = 1500;
    private static final int MOST_STATIONS = 200;

    /** Its profiles by the second since 1970. Before its first and after its last, those hold. */
    public record Station(String name, Position position, NavigableMap<Double, List<Level>> byTime) {
        public Station {
            byTime = Column.ordered(byTime);
        }
    }

    public Soundings {
        if (stations.isEmpty() || stations.size() > MOST_STATIONS) {
            throw Refusal.of("limit.stations", MOST_STATIONS);
        }
    }

    @Override
    public Field at(Instant start, double seconds) {
        Column[] columns = stations.stream()
                .map(station -> new Column(station.byTime, start.getEpochSecond() + seconds))
                .toArray(Column[]::new);
        Vector[] places =
                stations.stream().map(station -> station.position.vector()).toArray(Vector[]::new);
        return (x, y, z, height, wind) -> {
            wind[0] = 0;
            wind[1] = 0;
            double total = 0;
            for (int i = 0; i < places.length; i++) {
                double dx = x - places[i].x();
                double dy = y - places[i].y();
                double dz = z - places[i].z();
                double square = dx * dx + dy * dy + dz * dz + 1e-12;
                double weight = 1 / (square * square);
                columns[i].addTo(wind, height, weight);
                total += weight;
            }
            wind[0] /= total;
            wind[1] /= total;
            return true;
        };
    }

    /** They shut out no start, since {@link #unfit} judges that. A run that starts after the last has steady winds. */
    @Override
    public Optional<Span> span(Instant start) {
        DoubleSummaryStatistics times = times().summaryStatistics();
        double from = (double) start.getEpochSecond();
        return times.getMin() == times.getMax() || from >= times.getMax()
                ? Optional.empty()
                : Optional.of(Span.ofSeconds(Math.min(from, times.getMin()), times.getMax()));
    }

    @Override
    public Optional<Instant> firstTime() {
        return Optional.of(Instant.ofEpochSecond((long) times().min().orElseThrow()));
    }

    @Override
    public Optional<Words> doubt(Position vent) {
        long nearest = nearest(vent);
        return nearest > FAR ? Optional.of(Words.of("winds.farStation", nearest)) : Optional.empty();
    }

    @Override
    public Optional<Words> unfit(Position vent, double topKm, Instant start, double hours) {
        List<Station> near = stations.stream()
                .filter(station -> station.position.kilometresTo(vent) <= TOO_FAR)
                .toList();
        if (near.isEmpty()) {
            return Optional.of(Words.of("winds.tooFar", nearest(vent), TOO_FAR));
        }
        double highest = near.stream()
                .flatMap(station -> station.byTime.values().stream())
                .mapToDouble(Column::highest)
                .max()
                .orElseThrow();
        return Unfit.otherDays(new Soundings(near).times(), start, hours).or(() -> Unfit.tooLow(highest, topKm));
    }

    private long nearest(Position vent) {
        return Math.round(stations.stream()
                .mapToDouble(station -> station.position.kilometresTo(vent))
                .min()
                .orElseThrow());
    }

    @Override
    public Words title() {
        return Words.of("winds.soundings", stations.size());
    }

    DoubleStream times() {
        return stations.stream()
                .flatMap(station -> station.byTime.keySet().stream())
                .mapToDouble(time -> time);
    }
}
