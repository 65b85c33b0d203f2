"""A trigger and the condition, on the newest Home Assistant."""

from demo.home import running_home

AUTOMATION = """
automation:
  - triggers:
      - trigger: aide.heading_to
        options:
          categories: [grocery]
    conditions:
      - not:
          - condition: aide.commuting_day
    actions:
      - action: aide.add_note
        data:
          text: "Receipt from {{ trigger.place }}"
          auto_tag: true
"""


def test_a_trip_with_nothing_to_show_runs_an_automation():
    with running_home(extra_yaml=AUTOMATION) as home:
        home.add_place("QFC", ["grocery"])
        home.drive_to("QFC Woodinville")
        assert "Receipt from QFC" in home.phone.next_push(timeout=15)["message"]
        home.ha.stop()
        assert home.ha.process.warnings("aide") == []
