package org.ashlife.homework.ash;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ashlife.ash.puzzle.Forecast;
import org.ashlife.base.Words;
import org.ashlife.homework.exercise.Cause;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Examiner;
import org.ashlife.homework.exercise.Finding;
import org.ashlife.homework.exercise.Problem;
import org.ashlife.homework.exercise.Review;

/** Judges the two days of the ash exercise, or the map of each day. */
final class AshExaminer implements Examiner<AshAnswer> {
    private record Evidence(Problem problem, AshAnswer answer) {
        Evidence {
            answer = answer.withMapsParted(problem.grid().height());
        }

        boolean fits(Spreading way) {
            Forecast forecast = way.on(problem);
            return daysFit(way) && (answer.maps().isEmpty() || (mapsFit(forecast) && !stopsEarly(forecast)));
        }

        /** One day alone may be either. */
        boolean daysFit(Spreading way) {
            Forecast forecast = way.on(problem);
            List<Long> days = answer.days();
            return days.size() == 2
                    ? way.answers(forecast, days.get(0), days.get(1))
                    : days.stream().allMatch(day -> day == forecast.firstAirport() || day == forecast.allAirports());
        }

        boolean isMislabelled() {
            return !answer.maps().isEmpty() && !answer.isLabelledRightly(firstDay());
        }

        /** A program may begin with the map after the first day. */
        int firstDay() {
            return answer.maps()
                            .get(0)
                            .cloud()
                            .equals(Spreading.RIGHT.on(problem).scenario().cloud())
                    ? 0
                    : 1;
        }

        boolean mapsFit(Forecast forecast) {
            return MapComparison.ofMaps(forecast, firstDay(), answer.maps()).stream()
                    .allMatch(Comparison::isRight);
        }

        boolean stopsEarly(Forecast forecast) {
            return answer.days().size() < 2
                    && firstDay() + answer.maps().size() <= Math.min(forecast.allAirports(), forecast.lastChange());
        }
    }

    private final List<Evidence> wrong = new ArrayList<>();
    private final List<Evidence> right = new ArrayList<>();

    @Override
    public boolean examine(Problem problem, AshAnswer answer) {
        var evidence = new Evidence(problem, answer);
        boolean fits = evidence.fits(Spreading.RIGHT);
        (fits ? right : wrong).add(evidence);
        return fits && !evidence.isMislabelled();
    }

    @Override
    public Review review(Problem problem, AshAnswer answer) {
        var evidence = new Evidence(problem, answer);
        List<Comparison> comparisons = new ArrayList<>();
        if (!answer.maps().isEmpty()) {
            comparisons.addAll(
                    MapComparison.ofMaps(Spreading.RIGHT.on(problem), evidence.firstDay(), evidence.answer.maps()));
        }
        Forecast forecast = Spreading.RIGHT.on(problem);
        List<Long> days = answer.days();
        if (days.size() == 2) {
            comparisons.addAll(MapComparison.ofDays(forecast, days.get(0), days.get(1)));
        } else if (!evidence.daysFit(Spreading.RIGHT)) {
            comparisons.add(
                    MapComparison.ofDays(forecast, days.get(0), days.get(0)).get(1));
        }
        List<Cause> facts = evidence.isMislabelled() ? List.of(Cause.of("wrong-days")) : List.of();
        return Review.of(comparisons, (wrong.isEmpty() ? Finding.NONE : finding(evidence)).withFacts(facts));
    }

    private Finding finding(Evidence shown) {
        List<Cause> causes = AshMistake.possibleIn(shown.problem)
                .filter(mistake -> mistake.forms.stream()
                        .anyMatch(way ->
                                Stream.concat(wrong.stream(), right.stream()).allMatch(evidence -> evidence.fits(way))))
                .map(AshMistake::cause)
                .toList();
        if (!causes.isEmpty()) {
            return Finding.of(causes);
        }
        Forecast forecast = Spreading.RIGHT.on(shown.problem);
        if (shown.answer.days().equals(List.of((long) forecast.allAirports(), (long) forecast.firstAirport()))
                && forecast.firstAirport() < forecast.allAirports()) {
            return Finding.hint(Words.of("hint.swapped"));
        }
        boolean onlyStops = shown.answer.days().size() < 2 && shown.mapsFit(forecast) && shown.stopsEarly(forecast);
        return Finding.hint(Words.of(
                onlyStops ? "hint.stopsEarly" : "hint.noneAsh",
                Math.min(forecast.allAirports(), forecast.lastChange())));
    }
}
