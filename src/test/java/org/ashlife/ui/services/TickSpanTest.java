package org.ashlife.ui.services;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TickSpanTest {
    @Test
    void theTimeBetweenAnAnimationsFramesIsInDaysNotSteps() {
        var quarters = new TickFormat("clock.day", 0, 0.25);
        assertThat(quarters.span("1")).isEqualTo(4);
        assertThat(quarters.spanText(1)).isEqualTo("0.25");

        var fromDayOne = new TickFormat("clock.day", 1, 1);
        assertThat(fromDayOne.span("1")).isEqualTo(1);
        assertThat(fromDayOne.spanText(2)).isEqualTo("2");
    }
}
