"""A game's file, its values and its actions. The games that ship are in test_shipped_games.py."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest
import test_docs
from conftest import CASES, Terminal, error, out, record, records, run
from test_cases import only_what_is_expected

WORKED = [json.loads(line) for line in (CASES / "games.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(autouse=True)
def skirmish(scratch):
    shutil.copytree(CASES / "skirmish", ".", dirs_exist_ok=True)


def house_rule(text):
    with Path("rpgtool.toml").open("a", encoding="utf-8") as file:
        file.write("\n" + text + "\n")


def value(who, key):
    return record(f"who {who}")["values"][key]


def chances(outcomes):
    return {each.get("outcome", each.get("value")): Fraction(each["fraction"]) for each in outcomes}


@pytest.mark.parametrize("case", WORKED, ids=lambda case: " ".join(case["args"]))
def test_case(case, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(shutil.copytree(CASES / case["in"], tmp_path_factory.mktemp("case") / "in"))
    for args in case.get("after", []):
        run(args)
    if "error" in case:
        assert case["error"] in error(case["args"]).lower()
    elif "odds" in case:
        assert chances(record([*case["args"], "--exact"])["outcomes"]) == {word: Fraction(odds) for word, odds in case["odds"].items()}
    else:
        assert only_what_is_expected(records(case["args"])[-1], case["expect"]) == case["expect"]


@pytest.mark.parametrize("name, args", [
    ("person", "who ana,piers,hound"), ("action", "do flame bones,straw --as piers --explain"), ("action", "do heal ana 1"),
    ("action_odds", "do sword rat --as ana --odds --exact"), ("change", """set 'ana.mood="calm"'"""), ("clock", "clock"), ("note", "note a"),
    ("evening", "recap"), ("game", "game"), ("game", "game --list"), ("undone", "undo"),
])
def test_records_fit_their_schema(name, args):
    run("play", "set ana.prone=1\nclock tide 4\ndungeon --adventure --walk --seed a --save a.json\ngo 2\n")
    test_docs.test_records_fit_their_schema(name, args)


def test_format_1_opens_for_good(monkeypatch):
    monkeypatch.chdir(shutil.copytree(CASES / "game-1", "old"))
    luz, rui = record("who luz"), record("who rui")
    assert luz["values"] == {"life": 12, "grit": 3, "guard": 5, "fear": 0, "reach": 1}
    assert (luz["words"]["mood"], luz["attacks"][0]["uses_left"]) == ("wary", 1)
    assert (rui["values"]["life"], rui["values"]["guard"], rui["values"]["fear"]) == (2, 4, 2)
    assert (rui["words"]["wards"], rui["words"]["gear"]) == ("iron", "rope")
    assert len(records("who crew")) == 1 and "nobody called" in error("who bia")
    assert record("clock tide") == {"name": "The tide", "filled": 3, "size": 4, "open": True}
    assert record("recap")["notes"] == ["The lamp went out."]
    assert out("do atacar luz --as rui --dice 6 --lang pt").endswith("acerto; Life 12 → 11 de 12, Fear 0 → 1 (abalado)\n")


@pytest.mark.parametrize("text, line, told, under_the_caret", [
    ('[derived]\na = "1 + dexx"\n[values]\ndex = {}', 3, "did you mean 'dex'?", "dexx"),
    ('[derived]\na = "b + 1"\nb = "a * 2"', 4, "reaches itself (a → b → a)", "a * 2"),
    ('[derived]\na = "1 + d6"', 3, "no dice may be here", "d6"),
    ('[values]\nhp = { max = "2d6" }', 3, "no dice may be here", "2d6"),
    ('[values]\nhp = { default = "3 + luck" }', 3, "list it under [values]", "luck"),
    ("[values]\nhp = {}\n[actions.hit]\nroll = '''\nr = d20;\ntarget.hpp -= r'''", 7, "did you mean 'hp'?", "target.hpp"),
    ("[values]\nhp = {}\n[actions.hit]\nroll = '''\nr = d20\ntarget.hp -= r'''", 7, ";", "target.hp"),
    ('[derived]\na = "1"\n[actions]\nhit = "self.a += 1"', 5, "is derived, and cannot be changed", "self.a"),
    ('[values]\nhp = {}\n[actions]\nhit = "hp -= 1"', 5, "write self.hp or target.hp", "hp -= 1"),
    ('[values]\nhp = {}\n[actions]\nhit = "target.hp -= weapon.damge"', 5, "did you mean 'damage'?", "weapon.damge"),
    ('[values]\nhp = {}\n[actions.hit]\nonce = "n = target.hp"\nroll = "n"', 5, "there is no target here", "target.hp"),
    ('[values]\nhp = {}\n[actions]\nhit = "hp = hp - 1; d6"', 5, "write self.hp or target.hp", "hp = hp"),
    ('[values]\nhp = {}\n[actions]\nhit = "if d2 = 1 then target.hp -= 1"', 5, "a statement of its own", "= 1"),
    ('[values]\nhp = {}\n[actions]\nhit = "target.hp = true"', 5, "write 1 for yes", "true"),
    ('[rolls]\nluck = "d6 +"', 3, "ends too soon", ""),
    ('[values]\nhp = {}\n[fight]\ndown = "hp <= d4"', 5, "no dice may be here", "d4"),
])
def test_a_mistake_in_a_line_is_found_on_loading(text, line, told, under_the_caret):
    Path("bad.toml").write_text("format = 1\n" + text, "utf-8")
    message, shown, caret = error("roll d6 --game bad.toml").splitlines()
    assert f"bad.toml:{line}: " in message and told in message
    assert shown[caret.index("^"):].startswith(under_the_caret)


@pytest.mark.parametrize("text, told", [
    ("", "start it with the line: format = 1"), ("format = 2", "update rpgtool"),
    ("format = 1\n[valeus]", "did you mean 'values'?"), ("format = 1\n[values]\nhp = 3", "hp = { default = 10 }"),
    ("format = 1\n[values]\nhp = { mn = 0 }", "did you mean 'min'?"), ("format = 1\n[values]\nhp = { min = 3, max = 1 }", "swap them"),
    ("format = 1\n[values]\na = { also = 'x' }\nb = { also = 'x' }", "give it to one value"),
    ("format = 1\n[actions.hit]\nhelp = 'x'", "has no roll"), ("format = 1\n[fight]\nwhen_dying = 'pray'", "there is no action 'pray'"),
    ("format = 1\n[values]\n" + "".join(f"v{n} = {{}}\n" for n in range(1001)), "over the limit of 1,000 entries"),
], ids=lambda text: text[:40])
def test_a_faulty_game_is_refused(text, told):
    Path("bad.toml").write_text(text, "utf-8")
    assert told in error("game bad.toml")


def test_a_house_rule_wins_key_by_key():
    house_rule('[values]\n"hit points" = { min = -5 }\n[derived]\ndex_mod = "dex"\n[actions.blast]\nonce = "harm = 4"')
    assert record("set ana.hp-=40")["now"] == -5 and record("set ana.hp+=40")["now"] == 12
    assert record("roll d1+dex_mod --as ana")["total"] == 17
    assert record("do flame straw --as piers --dice 1")["changes"][0]["now"] == 26


def test_the_sections_work_with_no_game():
    Path("rpgtool.toml").write_text('format = 1\n[values]\nhp = { min = 0 }\n[actions]\nhit = "target.hp -= d6"\n[characters.bo]\nhp = 2\n')
    assert out("do hit bo --dice 5") == "hit on bo: d6 [5]; Hp 2 → 0 of 2\n"


def test_a_number_in_a_game_is_no_pool():
    assert record("roll dex_mod+d1 --as ana")["total"] == 4
    house_rule('[actions]\nsize = "dex_mod + 2"')
    assert record("do size --as ana")["total"] == 5


def test_a_wound_stops_at_the_min_even_if_the_file_is_lowered_later():
    run("set ana.hp-=10")
    Path("party.csv").write_text(Path("party.csv").read_text().replace("Reed,12", "Reed,8"))
    assert value("ana", "hp") == 0


def test_wounds_outlast_a_change_of_game():
    run("set ana.hp-=3")
    Path("rpgtool.toml").write_text('format = 1\npeople = ["party.csv"]\n')
    assert run("who ana --json").stderr == "" and value("ana", "hit_points") == 9


def test_a_default_follows_what_it_is_worked_out_from():
    house_rule('[values]\nluck = { default = "dex / 2", min = 0, max = "start" }')
    assert record("set ana.luck-=3")["now"] == 5
    run("set --base ana.dex+=4")
    assert (value("ana", "luck"), record("who ana")["start"]["luck"]) == (7, 10)
    assert record("set --reset ana.luck")["now"] == 10


def test_a_derived_value_gives_way_to_ones_own_and_cannot_be_changed():
    assert "is derived" in error("set ana.dex_mod+=1")
    run("set --base ana.dex_mod=7")
    assert value("ana", "dex_mod") == 7 and value("piers", "dex_mod") == 0


def test_the_odds_of_a_set_keep_within_the_bounds():
    assert chances(record("set piers.hp-=d10 --odds --exact")["outcomes"])[0] == Fraction(3, 10)


def test_changes_land_together_and_in_their_order():
    house_rule('[actions]\nswap = "self.dex = target.dex; target.dex = dex"\n'
               'twice = "target.hp -= 100; target.hp += 2; target.hp"\nodd = "target.hp -= -3; self.dex += -3"')
    assert [each["now"] for each in record("do swap piers --as ana")["changes"]] == [10, 16]
    twice = record("do twice straw")
    assert (twice["total"], twice["changes"]) == (30, [{"character": "Straw Man", "key": "hp", "was": 30, "now": 2}])
    assert record("do odd straw --as ana")["changes"] == []


def test_each_who_acts_meets_what_the_last_has_done_and_one_undo_takes_all_back():
    house_rule('[actions]\nhalve = "target.hp = target.hp / 2 + 0 * dex"')
    assert [each["changes"][0]["now"] for each in records("do halve straw --as party")] == [15, 7]
    assert record("undo")["undone"] == "do" and value("straw", "hp") == 30


def test_a_miss_is_an_event_too():
    run("do sword straw --as ana --dice 10,1")
    run("do sword straw --as ana --dice 1")
    run("undo")
    assert value("straw", "hp") == 26


def test_uses_run_out_and_come_back():
    house_rule('[actions.rest]\nrefills = true')
    for mend in ("do rest --as piers", "set --reset piers", "set --reset piers.flame", "undo"):
        run("do flame straw --as piers")
        assert "no uses left" in error("do flame straw --as piers")
        assert "flame is ready again" in out(mend)


@pytest.mark.parametrize("words, told", [
    ("do sword --as ana", "needs a target"), ("do attack straw", "Add --as"), ("do sword straw", "say whose with --as"),
    ("do swrod straw --as ana", "did you mean 'sword'?"), ("do attack ana --as straw", "has no attack that we could read"),
    ("do flame all --as piers", "no more than 3"), ("do sword rat --as ana", "pattern in the bestiary"), ("set rat.hp-=1", "pattern in the bestiary"),
    ("do heal ana", "needs its amount"), ("do rest ana", "--as ana"), ("do attack straw --as ana --with bow", "has no attack 'bow'"),
    ("do blast straw --as ana", "sword has no dc"), ("do sword straw --as ana --dice 15", "d8"),
])
def test_what_cannot_be_done_names_the_fix_and_changes_nothing(words, told):
    assert told in error(words) and not Path("rpgtool.ledger").exists()


def test_a_missing_number_is_never_guessed():
    Path("bare.csv").write_text("name,dex\nWisp,12\n")
    assert "Wisp has no hp; add it in bare.csv:2, or run: set --base wisp.hp=N" in error("do sword wisp --as ana --people bare.csv")


def test_an_action_is_one_line_for_each_target():
    assert out("do flame old bones, straw --as piers --dice 3,4,11,12") == (
        "Piers Tallow, flame on Old Bones: 2d6 [3, 4], d20 [11] → saves; HP 20 → 17 of 20\n"
        "Piers Tallow, flame on Straw Man: d20 [12] → fails; HP 30 → 23 of 30\n")


def test_a_seed_replays_an_action_and_explaining_changes_nothing():
    first = record("do sword straw --as ana --seed a")
    run("undo")
    again = record("do sword straw --as ana --seed a --explain")
    assert [die["face"] for die in again.pop("rolls")] == [die["face"] for term in first["terms"] for die in term["dice"]]
    assert again == first


def test_the_odds_of_an_action_have_each_new_value_and_change_nothing():
    (change,) = record("do sword rat --as ana --odds --exact")["changes"]
    # It takes a 7 to hit, and only a 1 on the d8 of a plain hit leaves the rat alive.
    assert chances(change["outcomes"]) == {5: Fraction(6, 20), 1: Fraction(13, 160), 0: Fraction(99, 160)}
    assert not Path("rpgtool.ledger").exists()


@pytest.mark.parametrize("line, starts", [
    ("sword straw", "Ana Reed, sword on Straw Man"), ("attack straw", "Ana Reed, sword on Straw Man"), ("rest", "Ana Reed, rest"),
    ("attack 5 14", "Ana Reed: attack 5 14"), ("attack 5 straw.ac", "Ana Reed: attack 5 straw.ac"), ("mace straw --as piers", "Piers Tallow, mace"),
])
def test_do_may_be_left_out_at_a_prompt(line, starts):
    assert out("play --as ana --seed a", line).startswith(starts)


def test_a_prompt_sees_an_edit_to_the_games_file():
    terminal = Terminal("play --as ana")
    terminal.read_until("> ")
    Path("skirmish.toml").write_text(Path("skirmish.toml").read_text().replace("(dex - 10) / 2", "77"))
    assert "78" in terminal.answer("d1+dex_mod\n", "78")
    assert "Straw Man" in terminal.answer("sword str\t--dice 15,4\n", "Straw Man")
    terminal.process.kill()


def test_a_bot_can_ask_the_odds_but_cannot_act_or_see_the_bestiary():
    asked, acted, looked = records("play", "sword piers --as ana --odds\nsword piers --as ana\nwho rat\n")
    assert asked["records"][0]["target"] == "Piers Tallow" and acted["code"] == "not_allowed" and "nobody called" in looked["error"]


def test_players_see_no_attack_or_default_of_a_stranger():
    result = run("dungeon --explore --seed a --view player", "who bones\nroll d1+bones.ac\n")
    assert "club" not in result.stdout.lower() and "only the game master" in result.stderr


def test_a_list_may_end_with_a_full_stop():
    run("""set 'bones.resists="Cold, slashing."'""")
    assert [record(f"""roll 'd1 * has(resists, "{word}")' --as bones""")["total"] for word in ("cold", "slashing", "slash", ".")] == [1, 1, 0, 0]


def test_words_and_lists_are_set_reset_and_undone():
    assert record("""set 'bones.resists+="Fire, cold"'""")["now"] == "slashing, cold, Fire"
    assert record("""set 'bones.resists-="SLASHING"'""")["now"] == "cold, Fire"
    assert record("do sword bones --as ana --dice 8,4")["changes"][0]["now"] == 13
    assert record("set --reset bones.resists")["now"] == "slashing, cold" and value("bones", "hp") == 13
    assert record("undo")["changes"][0]["now"] == "cold, Fire"
    assert "put it in quotes" in error("set ana.mood=wary") and "a number is needed" in error("""set 'ana.hp="low"'""")


def test_attacks_can_be_set():
    run(["set", 'straw.attacks="2 fists +1 (1d4)"'])
    assert record("who straw")["routine"] == ["fists", "fists"]
    run("set --reset straw")
    assert record("who straw")["attacks"] == []


def test_a_reset_brings_back_a_value_that_was_removed():
    run("set --remove ana.hp")
    assert "hp" not in record("who ana")["values"] and record("set --reset ana")["now"] == 12


def test_a_slip_in_a_condition_is_warned_of():
    assert "did you mean 'stunned'?" in run("set ana.stuned=1").stderr


def test_someone_is_removed_until_that_is_undone():
    assert record("set --remove bones")["kept"] is False
    assert out("who others -q") == "Straw Man\n"
    assert record("undo")["changes"][0]["kept"] is True
    assert value("old_bones", "hp") == 20


def test_an_npc_is_kept_in_a_group_and_answers_to_the_labels_of_their_card():
    run("npc --seed a -n 2 --keep guards")
    run("npc --seed b --keep party")
    assert (len(records("who guards")), len(records("who party"))) == (2, 3)
    assert len(records("set guards.physical_fatigue-=1")) == 2
    assert len(records("roll xr3 spirit --as guards")) == 2
    assert "give a count with -n" in error("npc --keep 3")


@pytest.mark.parametrize("line, dice, expected", [
    ("dice_of(2d6+3)", "2,5", 7), ("highest(dice_of(d8+d8))", "3,7", 7), ("count(dice_of(3d6+d4-1))", "1,1,1,1", 4), ("d1+dice_of(5)", "1", 1),
    ("p = pool(2, rules=v20); detail(p)", "1,2", "botch"), ("p = pool(2, rules=v20); detail(p)", "7,2", ""),
    ('d1 + has("Fire, cold", "COLD") + has("firearm", "fire") + has("a,", "")', "1", 2), ("d1 + start_of(straw.hp) - straw.hp", "1", 5),
])
def test_the_functions_of_games(line, dice, expected):
    run("set straw.hp-=4")
    rolled = record(["roll", line, "--dice", dice])
    assert rolled["outcome" if isinstance(expected, str) else "total"] == expected


def test_a_users_roll_wins_over_a_function_of_games():
    house_rule('[rolls]\n"has(n)" = "n + d1"')
    assert record("roll has(4)")["total"] == 5


def test_what_who_writes_is_read_back():
    run("set ana.hp-=2 ana.prone=1")
    written = records("who ana,piers,hound")
    Path("copy").mkdir()
    Path("copy/all.json").write_text("\n".join(map(json.dumps, written)))
    Path("copy/rpgtool.toml").write_text('format = 1\ngame = "../skirmish.toml"\npeople = ["all.json"]\n')
    for before, after in zip(written, records("who", cwd="copy"), strict=True):
        after["words"].pop("routine", None)
        assert after == before


def test_a_foes_attack_that_is_no_plain_sum_has_its_rank_worked_in():
    house_rule('[foe.attacks.strike]\ndamage = "2d6! + rank / 4"')
    out("fight ana vs guard:8 --seed a")
    assert record("who guard")["attacks"][0]["damage"] == "2d6! + 8 / 4"


@pytest.mark.parametrize("rule, meant", [('[foe]\nresist = "1"', "resists"), ('[foe.attacks.strike]\ndamge = "d4"', "damage")])
def test_a_slip_in_a_foes_key_is_refused(rule, meant):
    house_rule(rule)
    assert f"did you mean '{meant}'" in error("who")


@pytest.mark.parametrize("changes, written, now", [
    (["+=125"], 1525, 1525), (["-=14", "+=4"], 1390, 1390), (["+=125"], 2000, 2125), (["-=3"], 1403, 1400), (["=7", "+=5"], 1405, 12)])
def test_a_total_that_is_copied_into_the_file_counts_once(changes, written, now):
    def write(xp):
        Path("party.csv").write_text(f"Name,HP,XP\nWren,9,{xp}\nHilda,14,50\n", "utf-8")
    write(1400)
    for change in changes:
        out(f"set wren.xp{change} wren.hp-=1")
    write(written)
    assert record("who wren")["values"] == {**record("who wren")["values"], "xp": now, "hp": 9 - len(changes)}
    out("set wren.xp+=10")
    assert record("who wren")["values"]["xp"] == now + 10


def test_a_start_that_is_copied_into_the_file_counts_once():
    out("set --base ana.dex+=2")
    Path("party.csv").write_text(Path("party.csv").read_text("utf-8").replace("12,14,16", "12,14,18"), "utf-8")
    assert record("who ana")["values"]["dex"] == 18


def test_quoted_words_may_stand_apart_from_their_sign():
    out("play", 'set ana.mood = "very wary"\nset ana.gear += "rope"\nset ana.gear += "salt"\n')
    assert {key: record("who ana")["words"][key] for key in ("mood", "gear")} == {"mood": "very wary", "gear": "rope, salt"}
