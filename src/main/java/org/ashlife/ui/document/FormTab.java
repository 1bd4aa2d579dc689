package org.ashlife.ui.document;

import org.ashlife.ui.services.Services;

/** A tab that is edited and saved, though it shows no world. */
public abstract class FormTab extends Tab {

    protected FormTab(Services services, String name) {
        super(services, name);
    }

    /** Equal for as long as nothing is edited. */
    public abstract Object version();

    /** {@code then} runs once it is on the disk. */
    public abstract void save(Runnable then);

    public abstract void saveAs();
}
