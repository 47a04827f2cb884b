"""The URLs of the play screen and its actions."""

from django.urls import include, path

from play.views import encounters, party, record, screen, time

ACTIONS = {
    "travel": time.travel,
    "camp": time.camp,
    "wait": time.wait,
    "resume": time.resume,
    "give-up": time.give_up,
    "check": time.check_now,
    "move": time.move,
    "clock": time.set_clock,
    "watches": time.set_watches,
    "from-table": encounters.from_table,
    "stage": encounters.stage,
    "reinforce": encounters.reinforce,
    "roll-again": encounters.roll_again,
    "recount": encounters.recount,
    "edit-creature": encounters.edit_creature,
    "split-off": encounters.split_off,
    "remove-creature": encounters.remove_creature,
    "reaction": encounters.roll_reaction,
    "pick-reaction": encounters.pick_reaction,
    "reveal": encounters.reveal,
    "end-encounter": encounters.end,
    "take-up": encounters.take_up,
    "fright": party.check_fright,
    "test-again": party.test_again,
    "slap": party.slap,
    "pick-fright": party.pick_fright,
    "forget-frights": party.forget_frights,
    "pool": party.set_pool,
    "add-condition": party.add_condition,
    "lift-condition": party.lift_condition,
    "presence": party.set_present,
    "note": record.note,
    "sharing": record.set_shared,
    "end-session": record.end_session,
    "continue-session": record.continue_session,
    "new-session": record.new_session,
    "undo": record.undo,
    "redo": record.redo,
}

urlpatterns = [
    path("", screen.play, name="play"),
    path("poll/", screen.poll, name="poll"),
    path("do/", include([path(f"{name}/", view, name=name) for name, view in ACTIONS.items()])),
    path("destinations/", screen.destinations, name="destinations"),
    path("suggestions/", screen.suggestions, name="suggestions"),
    path("creatures/<int:pk>/", screen.creature_editor, name="creature-editor"),
]
