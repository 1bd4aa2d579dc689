package org.ashlife.base;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something to say, as data: a key of the bundles and its arguments, which may be words themselves. It takes the
 * language that is in use when it is printed, so the domain need not know one.
 */
public record Words(String key, List<Object> arguments) {
    public static final Words NONE = plain("");

    public static Words of(String key, Object... arguments) {
        return new Words(key, List.of(arguments));
    }

    /** Text that is the same in every language, such as a name. */
    public static Words plain(String text) {
        return joined("", List.of(text));
    }

    /** The parts that say something, with {@code between} between them. */
    public static Words joined(Object between, List<?> parts) {
        return new Words("", Stream.concat(Stream.of(between), parts.stream()).toList());
    }

    /** As in "a, b and c". The key's words join the last part to the others. */
    public static Words listed(String key, List<?> parts) {
        int last = parts.size() - 1;
        return last < 1 ? joined("", parts) : of(key, joined(", ", parts.subList(0, last)), parts.get(last));
    }

    /** One sentence after another. */
    public Words then(Words next) {
        return joined(" ", List.of(this, next));
    }

    @Override
    public String toString() {
        if (!key.isEmpty()) {
            return Messages.get(key, arguments.toArray());
        }
        Stream<String> parts = arguments.stream().skip(1).map(Object::toString);
        return parts.filter(part -> !part.isEmpty())
                .collect(Collectors.joining(arguments.get(0).toString()));
    }
}
