package org.ashlife.api;

import java.util.OptionalDouble;

/**
 * When the cloud reaches one airport.
 *
 * @param airport its name
 * @param row counted from 1
 * @param column counted from 1
 * @param day empty if the cloud never does
 */
public record Arrival(String airport, int row, int column, OptionalDouble day) {}
