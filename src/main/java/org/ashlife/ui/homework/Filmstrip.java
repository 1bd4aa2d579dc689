package org.ashlife.ui.homework;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.ashlife.homework.exercise.Comparison;
import org.ashlife.homework.exercise.Grid;
import org.ashlife.homework.exercise.GridPicture;
import org.ashlife.ui.controls.Controls;
import org.ashlife.ui.services.Lifetime;
import org.ashlife.ui.services.Settings;
import org.ashlife.world.Theme;
import org.kordamp.ikonli.feather.Feather;

/** A small picture of each moment of an answer, marked right or wrong. A long answer shows those near the chosen one. */
final class Filmstrip extends HBox {
    private static final int SIDE = 44;
    private static final int SLOT = 58;

    private final Inspection inspection;
    private final Settings settings;
    private final HBox frames = Controls.growing(Controls.styled(new HBox(), "frames"));
    private final Button previous;
    private final Button next;
    private List<Object> drawn = List.of();

    Filmstrip(Lifetime lifetime, Inspection inspection, Settings settings) {
        this.inspection = inspection;
        this.settings = settings;
        previous = Controls.icon("compare.previous", Feather.CHEVRON_LEFT, () -> inspection.step(-1));
        next = Controls.icon("compare.next", Feather.CHEVRON_RIGHT, () -> inspection.step(1));
        frames.setMinWidth(0);
        frames.setPrefWidth(0);
        getStyleClass().addAll("row", "filmstrip");
        getChildren().addAll(frames, previous, next);
        // The frames cannot change in the middle of the layout that gives the width.
        frames.widthProperty().subscribe((old, width) -> Platform.runLater(this::update));
        lifetime.watch(this::update, inspection.spot, settings.theme());
    }

    private void update() {
        inspection.spot.get().ifPresent(spot -> {
            int all = spot.review().comparisons().size();
            int count = Math.min(all, Math.max(1, (int) frames.getWidth() / SLOT));
            int first = Math.max(0, Math.min(spot.index() - count / 2, all - count));
            List<Object> wanted =
                    List.of(spot.comparison(), count, settings.theme().getValue());
            if (!wanted.equals(drawn)) {
                drawn = wanted;
                frames.getChildren()
                        .setAll(IntStream.range(first, first + count)
                                .mapToObj(index -> frame(spot, index))
                                .toList());
            }
            previous.setDisable(spot.index() == 0);
            next.setDisable(spot.index() == all - 1);
        });
    }

    private Button frame(Inspection.Spot spot, int index) {
        Comparison comparison = spot.review().comparisons().get(index);
        boolean wrong = spot.review().wrong().contains(index);
        var picture = Controls.styled(
                new StackPane(new ImageView(picture(comparison.grid(Comparison.Side.THEIRS)))), "thumbnail");
        Button frame = Controls.styled(
                new Button((wrong ? "× " : "✓ ") + comparison.number(), picture), "frame", wrong ? "wrong" : "ok");
        frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), index == spot.index());
        frame.setAccessibleText(comparison.title(Comparison.Side.THEIRS));
        frame.setFocusTraversable(false);
        frame.setOnAction(event -> inspection.goTo(index));
        return frame;
    }

    private Image picture(Grid grid) {
        Theme theme = settings.theme().getValue();
        int longer = Math.max(grid.height(), grid.width());
        double scale = longer <= SIDE ? Math.floor((double) SIDE / longer) : (double) SIDE / longer;
        var image =
                new WritableImage((int) Math.max(1, grid.width() * scale), (int) Math.max(1, grid.height() * scale));
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int colour = GridPicture.colour(grid.at((int) (y / scale), (int) (x / scale)), theme);
                image.getPixelWriter().setArgb(x, y, colour);
            }
        }
        return image;
    }
}
