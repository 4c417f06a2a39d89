package battleship.screen.report;

import battleship.flow.report.Block;
import battleship.flow.scene.Scene;
import battleship.flow.scene.View;
import battleship.screen.art.Area;
import battleship.screen.widget.Footer;
import battleship.screen.widget.Frame;
import battleship.screen.widget.ListWidget;
import battleship.screen.widget.Page;
import battleship.text.Translations;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows a report as a page of its own, instead of in front of another page. */
public final class ReportPage extends Page<View.Reading> {
    private final ListWidget list = withList(ListWidget.toRead());

    public ReportPage(Scene scene) {
        super(scene);
    }

    @Override
    public String heading(Translations texts) {
        return view().report().blocks(texts).get(0) instanceof Block.Heading title ? title.text() : "";
    }

    @Override
    protected void onScene(View.@Nullable Reading before) {
        if (before != null && !before.equals(view())) {
            list.moveTo(0);
        }
    }

    @Override
    public Area draw(Frame frame, Area body) {
        List<Block> blocks = view().report().blocks(frame.texts());
        Area inside = ReportBox.draw(frame, body.above(Footer.USUAL_ROWS), blocks, list, 0);
        return Footer.under(inside.inset(-1, -1), body);
    }
}
