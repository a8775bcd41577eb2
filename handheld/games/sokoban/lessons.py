"""The words of the shipped levels that are translated. A generated level's title is a name."""

from handheld.ui.strings import _

SET_TITLES = (
    _("First shift"),
    _("Odd jobs"),
    _("Day shift"),
    _("Overtime"),
    _("Night shift"),
    _("Foreman"),
)
# Each lesson's title, and the tip that it opens with.
LESSONS = (
    (_("First push"), _("Push it onto the ring")),
    (_("Round the back"), _("Get behind the box")),
    (_("Turn the corner"), _("Leave room to turn")),
    (_("Along the wall"), _("Walls hold on to boxes")),
    (_("There and back"), _("Push it away first")),
    (_("Far end first"), _("Fill the far goal first")),
    (_("One at a time"), _("Two in a row won't go")),
    (_("Not home yet"), _("A box can leave a goal")),
    (_("Door last"), _("Don't block the door")),
    (_("Elbow room"), _("Park one box first")),
)

TITLES = {title.message: title for title in (*SET_TITLES, *(title for title, _tip in LESSONS))}
TIPS = {title.message: tip for title, tip in LESSONS}
