package org.ashlife.life;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import org.ashlife.base.Refusal;
import org.ashlife.life.engine.AgainstBackground;
import org.ashlife.life.engine.Law;
import org.ashlife.life.engine.StateSink;
import org.ashlife.life.engine.States;
import org.ashlife.life.engine.Topology;
import org.ashlife.life.engine.tree.Chooser;
import org.ashlife.life.engine.tree.Quadtree;
import org.ashlife.life.rule.LifeLike;
import org.ashlife.life.rule.Rule;
import org.ashlife.world.Region;

/** A world without end, as quadtrees: the plane, or a strip or a tube of it. */
public record Plane(States<Quadtree> cells, Rule rule, Topology topology, boolean odd) implements World {
    public Plane {
        rule.check(topology);
        odd = odd && rule.fillsVoid() && AgainstBackground.of(rule, true).alternates();
    }

    public static Plane of(Quadtree cells) {
        return new Plane(States.of(cells), LifeLike.LIFE, Topology.PLANE, false);
    }

    public static Plane empty() {
        return of(Quadtree.empty());
    }

    @Override
    public Law law() {
        return rule.fillsVoid() ? AgainstBackground.of(rule, odd) : rule;
    }

    /** Starts new engines. {@link LifeSimulation} keeps them, and with them what has been computed. */
    @Override
    public Plane advance(long generations, LongConsumer stillToGo) {
        return after(generations, new Chooser(law(), topology).advance(cells, generations, 0, stillToGo));
    }

    /** The world that has these cells so many generations later. */
    public Plane after(long generations, States<Quadtree> later) {
        return new Plane(later, rule, topology, odd ^ (generations % 2 != 0));
    }

    @Override
    public Plane filledBy(Consumer<StateSink> source) {
        States<Quadtree> filled = cells.filledBy(source);
        if (!topology.isPlane() && !extent().contains(filled.bounds())) {
            throw Refusal.of("pattern.offStrip", Math.max(topology.width(), topology.height()));
        }
        return after(0, filled);
    }

    /** The trees of another plane are taken over whole, since they may be too large to copy run by run. */
    @Override
    public World holding(World other) {
        return other instanceof Plane plane && extent().contains(plane.liveBounds())
                ? after(0, plane.cells)
                : World.super.holding(other);
    }

    @Override
    public Plane inPhaseWith(long generation) {
        return after(generation, cells);
    }

    @Override
    public boolean holdsWorkingMemory() {
        return cells.layers().stream().anyMatch(Quadtree::holdsResults);
    }

    @Override
    public Plane compact() {
        return holdsWorkingMemory() ? after(0, cells.map(Quadtree::compact)) : this;
    }

    @Override
    public Plane painted(List<Region> regions, int state) {
        return withinStrip(cells.painted(regions, state));
    }

    @Override
    public Plane overlaid(List<List<Region>> digits) {
        return withinStrip(cells.overlaid(digits));
    }

    @Override
    public Plane inverted(Region region) {
        return after(0, cells.inverted(region.intersection(extent()), rule::opposite));
    }

    private Plane withinStrip(States<Quadtree> edited) {
        boolean fits = topology.isPlane() || extent().contains(edited.bounds());
        return after(0, fits ? edited : edited.filledBy(runs -> edited.forEachRun(extent(), runs)));
    }

    @Override
    public Plane withRule(Rule other, IntUnaryOperator states) {
        return new Plane(cells.renumbered(states), other, topology, odd);
    }

    @Override
    public World withEdges(Edges edges) {
        if (edges == Edges.UNBOUNDED) {
            return new Plane(cells, rule, Topology.PLANE, odd);
        }
        Region live = liveBounds();
        return Board.blank(Math.max(1, live.height()), Math.max(1, live.width()))
                .finite(edges)
                .withRule(rule)
                .holding(this);
    }

    @Override
    public String toString() {
        return RuleSpec.of(this) + " at " + liveBounds().corner() + "\n" + picture();
    }
}
