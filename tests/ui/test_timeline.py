from handheld.ui.timeline import Glide, Timeline


def ticking(timeline, period):
    ticks = []

    def tick():
        ticks.append(timeline.now)
        timeline.after(period, tick)

    timeline.after(period, tick)
    return ticks


def test_waking_a_little_late_does_not_add_up():
    timeline = Timeline()
    ticks = ticking(timeline, 100)
    for _ in range(3):
        timeline.elapse(timeline.next_wake() + 7)
        timeline.fire()
    assert ticks == [100, 200, 300]


def test_a_stall_is_followed_by_one_step():
    timeline = Timeline()
    ticks = ticking(timeline, 100)
    timeline.elapse(5000)
    while timeline.fire():
        pass
    assert ticks == [100]


def test_a_glide_eases_to_its_target_and_rests():
    timeline = Timeline()
    glide = Glide(timeline, 0)
    glide.to(25)
    values = [round(glide.value)]
    while wait := timeline.next_wake():
        timeline.elapse(wait)
        values.append(round(glide.value))
    assert values == [9, 16, 21, 24, 25]
