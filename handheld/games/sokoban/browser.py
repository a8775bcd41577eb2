"""The level browser: a list of the sets, and a grid of one set's levels."""

from collections.abc import Sequence

from drivers.hal import Button
from handheld.game import DIRECTIONS
from handheld.games.sokoban import view
from handheld.games.sokoban.library import LevelSet
from handheld.games.sokoban.miniature import draw_miniature
from handheld.games.sokoban.play import Mode, Play
from handheld.games.sokoban.progress import Grade, tally
from handheld.games.sokoban.shelf import Place, set_title
from handheld.ui import tunes
from handheld.ui.box import Box, clamp
from handheld.ui.canvas import Align, Canvas
from handheld.ui.hints import Hints, draw_hint_bar
from handheld.ui.menu import Menu, row_height
from handheld.ui.palette import Colour
from handheld.ui.strings import _
from handheld.ui.timeline import Glide
from handheld.ui.widgets import bar_height, draw_bar, draw_heading, draw_scrollbar, draw_tags

HELD_MS = 100  # Presses closer than this come from a held button.
REPEATS_A_DOUBLING = 8
CELL_HEIGHT = 36
MOST_ROWS = 7  # Of the list of sets, on any screen.


class SetList(Mode):
    def __init__(self, play: Play, sets: Sequence[LevelSet], current: LevelSet) -> None:
        super().__init__(play)
        self._sets = sets
        self._menu = Menu(self.context.timeline, self._sets.index(current))
        self._finished = play.progress.finished()
        self._tallies: dict[LevelSet, str] = {}

    def resume(self) -> None:
        """Tally the sets in view. That reads their files, so it waits for the list to rest."""
        index = self._menu.index
        for level_set in self._sets[max(0, index - MOST_ROWS) : index + MOST_ROWS + 1]:
            if level_set not in self._tallies:
                self._tallies[level_set] = tally(level_set, self._finished)

    def press(self, button: Button) -> None:
        if button is Button.A:
            self._open(self._sets[self._menu.index])
        elif button is Button.B:
            self.context.play(tunes.BACK)
            self.play.close()
        else:
            self._menu.select((self._menu.index + sum(DIRECTIONS[button])) % len(self._sets))
            self.context.timeline.after(2 * HELD_MS, self.resume)
            self.context.play(tunes.TICK)

    def hints(self) -> Hints:
        return {Button.A: _("Choose"), Button.B: _("Back")}

    def draw(self, canvas: Canvas) -> None:
        font, unit = canvas.theme.body, canvas.unit

        def paint(index: int, row: Box, lit: bool) -> None:
            level_set, row = self._sets[index], row.inset(3 * unit, 0)
            done, digits = self._tallies.get(level_set, f"/{level_set.count}"), canvas.theme.digits
            canvas.text(done, row, digits, Colour.BACK if lit else Colour.GREEN, Align.RIGHT)
            title = row.cut_right(digits.width(done) + 3 * unit)[1]
            canvas.text(set_title(level_set), title, font, Colour.BACK if lit else Colour.INK)

        box = draw_heading(canvas, draw_hint_bar(canvas, canvas.box, self.hints()), _("Sets"))
        self._menu.draw(canvas, box.inset(2 * unit, 0), len(self._sets), row_height(canvas), paint)

    def _open(self, level_set: LevelSet) -> None:
        if not level_set.fingerprints:  # Its file is lost.
            self.context.play(tunes.REFUSE)
            return
        place = self.play.place
        if level_set is not place.level_set:
            waiting = self.play.progress.first_unfinished(level_set.fingerprints)
            place = Place(level_set, level_set.fingerprints.index(waiting))
        self.context.play(tunes.CONFIRM)
        self.play.open(LevelGrid(self.play, self._sets, place))


class LevelGrid(Mode):
    def __init__(self, play: Play, sets: Sequence[LevelSet], place: Place) -> None:
        super().__init__(play)
        self._sets = sets
        self.place = place
        self._columns = 4 if self.context.geometry.width > 240 else 3
        self._tally = tally(place.level_set, play.progress.finished())
        self._row = Glide(self.context.timeline, place.at // self._columns)
        self._column = Glide(self.context.timeline, place.at % self._columns)
        self._pressed_at, self._repeats = -HELD_MS, 0

    def press(self, button: Button) -> None:
        if button is Button.B:
            self.context.play(tunes.BACK)
            self.play.open(SetList(self.play, self._sets, self.place.level_set))
        elif button is not Button.A:
            self._move(*DIRECTIONS[button])
        elif self.place == self.play.place and not self.play.tape.position.is_won:
            self.context.play(tunes.CONFIRM)
            self.play.close()
        else:
            self.context.restart(self.place.choices)

    def hints(self) -> Hints:
        return {Button.A: _("Play"), Button.B: _("Sets")}

    def draw(self, canvas: Canvas) -> None:
        theme, unit = canvas.theme, canvas.unit
        bar, box = draw_hint_bar(canvas, canvas.box, self.hints()).cut_top(bar_height(canvas))
        bar = draw_bar(canvas, bar).moved(0, canvas.has_colour - 1)
        canvas.text(self._tally, bar, theme.digits, Colour.GREEN, Align.RIGHT)
        title = bar.cut_right(theme.digits.width(self._tally) + 3 * unit)[1]
        canvas.text(set_title(self.place.level_set), title, theme.small)
        if box.height - bar_height(canvas) >= CELL_HEIGHT * unit:
            caption, box = box.cut_bottom(bar_height(canvas))
            draw_tags(canvas, caption, [view.title_tag(canvas, self.place)], Align.CENTRE)
        self._draw_grid(canvas, box.inset(unit))

    def _move(self, dx: int, dy: int) -> None:
        now, (level_set, at) = self.context.timeline.now, self.place
        self._repeats = self._repeats + 1 if now - self._pressed_at < HELD_MS else 0
        self._pressed_at = now
        # A held button gathers speed, in step with the size of the set.
        speed = min(2 ** (self._repeats // REPEATS_A_DOUBLING), 1 + level_set.count // 200)
        step, last = (dx + dy * self._columns) * speed, level_set.count - 1
        target = clamp(at + step, 0, last)
        if target == at and not self._repeats:
            target = last - at
        if target != at:
            self.place = Place(level_set, target)
            row, column = divmod(target, self._columns)
            self._row.to(row, start=row if abs(row - self._row.value) > 1.5 else None)
            self._column.to(column)
            self.context.play(tunes.TICK)

    def _draw_grid(self, canvas: Canvas, box: Box) -> None:
        level_set, unit = self.place.level_set, canvas.unit
        rows = -(-level_set.count // self._columns)
        visible = max(1, box.height // (CELL_HEIGHT * unit))
        first = max(0.0, min(self._row.value - (visible - 1) // 2, rows - visible))
        if visible < rows:
            box = draw_scrollbar(canvas, box, first, visible, rows)
        width, height = box.width // self._columns, box.height // visible

        def cell(column: float, row: float) -> Box:
            x, y = round(column * width), round((row - first) * height)
            return Box(box.x + x, box.y + y, width, height)

        start, end = (self._columns * row for row in (int(first), int(first + visible + 0.99)))
        with canvas.clipped(box):
            for at in range(start, min(end, level_set.count)):
                row, column = divmod(at, self._columns)
                self._draw_cell(canvas, cell(column, row).inset(2 * unit), Place(level_set, at))
            canvas.outline(cell(self._column.value, self._row.value), Colour.YELLOW, 3 * unit)

    def _draw_cell(self, canvas: Canvas, box: Box, place: Place) -> None:
        level, digits = place.level, canvas.theme.digits
        caption, picture = box.cut_bottom(digits.line_height)
        draw_miniature(canvas, picture.cut_bottom(canvas.unit)[1], level.rows)
        grade = self.play.progress.best(level).grade
        if grade is Grade.UNSOLVED:
            canvas.text(str(place.at + 1), caption, digits, Colour.MUTED, Align.CENTRE)
        else:
            draw_tags(canvas, caption, [view.grade_tag(canvas, grade, place.at + 1)], Align.CENTRE)
