package org.ashlife.ash.plume;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The last few maps of a run: the one on screen, the next, and an export's. No thread waits for another's work. */
final class RecentMeshes {
    private static final int MOST = 4;

    private final Map<Object, Mesh> kept = Collections.synchronizedMap(new LinkedHashMap<>(MOST, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, Mesh> eldest) {
            return size() > MOST;
        }
    });

    Mesh get(Object key, Supplier<Mesh> maker) {
        Mesh mesh = kept.get(key);
        if (mesh == null) {
            mesh = maker.get();
            kept.put(key, mesh);
        }
        return mesh;
    }
}
