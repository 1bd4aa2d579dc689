package org.ashlife.ui.ash;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.ashlife.ash.plume.Plume;
import org.ashlife.ash.wind.MeanWinds;
import org.ashlife.base.Messages;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.controls.MenuItems;
import org.ashlife.ui.document.Document;
import org.ashlife.ui.workspace.ViewContext;

/** Names the winds in use, and offers the others. */
final class WindMenu extends MenuButton {
    WindMenu(ViewContext<Plume> context, WindChoice choice) {
        Document<Plume> document = context.document();
        Controls.named(this, "winds.title");
        setMnemonicParsing(false);
        List<MenuItem> months = Stream.of(MeanWinds.values())
                .filter(mean -> mean != MeanWinds.BY_DATE)
                .map(mean -> item(mean, choice))
                .toList();
        Runnable askProfile = () -> context.cards().show(EruptionForms.profile(document, choice));
        getItems()
                .addAll(
                        MenuItems.item(Messages.get("winds.real"), choice::download),
                        item(MeanWinds.BY_DATE, choice),
                        MenuItems.menu("winds.months", months),
                        new SeparatorMenuItem(),
                        MenuItems.item(Messages.get("winds.edit"), askProfile),
                        MenuItems.item(Messages.get("winds.files"), choice::chooseFiles),
                        MenuItems.item(Messages.get("winds.folder"), choice::chooseFolder));
        context.watch(() -> setText(document.world().eruption().winds().title().toString()), document.playhead());
    }

    private static MenuItem item(MeanWinds mean, WindChoice choice) {
        return MenuItems.item(mean.title().toString(), () -> choice.use(mean));
    }
}
