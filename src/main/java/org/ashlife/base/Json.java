package org.ashlife.base;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads and writes the records that lay out a JSON file. A component that is not {@link Nullable} must be there. */
public final class Json {
    private static final Pattern COMMENT =
            Pattern.compile("(?m)^(?:[^\"/\\n]++|\"(?:[^\"\\\\\\n]++|\\\\.)*+\")*+/[/*]");
    private static final Pattern VERSION_FIELD = Pattern.compile("\"version\"\\s*:\\s*(\\d+)");

    private Json() {}

    /** A file of a newer version than the newest is refused as that. */
    public static <T> T read(Source source, Class<T> layout, int newest) {
        // A newer file may have fields that would only confuse the message.
        Matcher version = VERSION_FIELD.matcher(source.head());
        if (version.find()) {
            source.whole(() -> checkVersion(Limits.parse(version.group(1)), newest));
        }
        if (COMMENT.matcher(source.head()).find()) {
            source.passOver();
        }
        try {
            return mapper().readValue(source.reader(), layout);
        } catch (JsonProcessingException failure) {
            // Jackson blames the field that it was reading for whatever stopped it.
            Cancellation.check();
            String field = failure instanceof JsonMappingException mapping
                    ? mapping.getPath().stream()
                            .map(JsonMappingException.Reference::getFieldName)
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining("."))
                    : "";
            String key = failure instanceof UnrecognizedPropertyException
                    ? "scenario.unknownField"
                    : field.isEmpty() || failure.getCause() instanceof JsonProcessingException
                            ? "scenario.notJson"
                            : "scenario.badField";
            throw source.refusal(
                    failure.getLocation() == null ? 1 : failure.getLocation().getLineNr(), key, field);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Content of(Object stored) {
        // One line for each field at the top, and for each entry of a list.
        var printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator(""))
                .withArrayIndenter(new DefaultIndenter("  ", "\n") {
                    @Override
                    public void writeIndentation(JsonGenerator out, int level) throws IOException {
                        if (!out.getOutputContext().getParent().inArray()) {
                            super.writeIndentation(out, level);
                        }
                    }
                })
                .withObjectIndenter(new DefaultIndenter("  ", "\n") {
                    @Override
                    public void writeIndentation(JsonGenerator out, int level) throws IOException {
                        if (out.getOutputContext().getNestingDepth() > 1) {
                            out.writeRaw(' ');
                        } else {
                            super.writeIndentation(out, level);
                        }
                    }
                });
        return Content.text(out -> {
            mapper().writer(printer)
                    .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .writeValue(out, stored);
            out.write('\n');
        });
    }

    /** One object on one line, with null for an empty {@link Optional}. It does without the mapper, which is slow to start. */
    public static Content line(Map<String, ?> fields) {
        return Content.text(out -> {
            try (JsonGenerator json =
                    new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
                write(fields, json);
            }
            out.write('\n');
        });
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Optional<?> maybe) {
            write(maybe.orElse(null), json);
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else {
            json.writeObject(value);
        }
    }

    /** A record that the program wrote for itself, or nothing if the text has been damaged. */
    public static <T> Optional<T> fromText(String json, Class<T> layout) {
        try {
            return Optional.ofNullable(mapper().readValue(json, layout));
        } catch (JsonProcessingException damaged) {
            return Optional.empty();
        }
    }

    public static String toText(Object stored) {
        return Uncheck.get(() -> mapper().writeValueAsString(stored));
    }

    public static <T> Stream<T> listed(@Nullable List<T> list) {
        return list == null ? Stream.empty() : list.stream();
    }

    private static boolean isRequired(Annotated part) {
        return part instanceof AnnotatedParameter parameter
                && !parameter.getRawType().isPrimitive()
                && parameter.getMember() instanceof Constructor<?> constructor
                && !constructor.getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(Nullable.class);
    }

    private static JsonMapper mapper() {
        return JsonMapper.builder()
                .annotationIntrospector(new JacksonAnnotationIntrospector() {
                    @Override
                    public JsonSetter.Value findSetterInfo(Annotated part) {
                        return isRequired(part)
                                ? JsonSetter.Value.forValueNulls(Nulls.FAIL)
                                : super.findSetterInfo(part);
                    }
                })
                .enable(
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .build();
    }

    private static long checkVersion(long version, int newest) {
        if (version > newest) {
            throw Refusal.of("scenario.newer", version, newest);
        }
        return version;
    }
}
