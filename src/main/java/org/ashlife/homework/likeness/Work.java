package org.ashlife.homework.likeness;

import java.util.Map;

/** What a student handed in: each file's text by its path, whose extension tells the language. */
public record Work(String name, Map<String, String> sources) {}
