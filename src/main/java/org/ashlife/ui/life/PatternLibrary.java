package org.ashlife.ui.life;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.ashlife.life.World;
import org.ashlife.life.format.LifeFile;
import org.ashlife.ui.document.Draft;
import org.ashlife.ui.workspace.ViewContext;

/** A window's way to Patterns. It keeps what has been read of the collections from one opening to the next. */
public final class PatternLibrary {
    final Map<PatternFile, LibraryItem.Words> skimmed = new ConcurrentHashMap<>();
    final Function<LifeFile, Draft<World>> drafter;

    /** {@code drafter} makes the document of a pattern that is opened in a tab. */
    public PatternLibrary(Function<LifeFile, Draft<World>> drafter) {
        this.drafter = drafter;
    }

    public void show(ViewContext<World> context) {
        new LibraryCard(context, this).show();
    }
}
