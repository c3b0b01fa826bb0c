"""What must hold of every adventure, worked out from its JSON alone, over thousands of seeds, sizes and themes."""

import re
from collections import Counter, deque
from functools import lru_cache

import pytest
from conftest import SANITIZED, records

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
THEMES = ("crypt", "mine", "temple")
SHAPES = ("scheme", "lair", "rescue", "theft")
PEOPLE = ("finale", "guards", "camp")
# Each with how many adventures to roll.
KINDS = [(f"--levels 3 --theme {theme} --lang {lang}", count) for theme in THEMES for lang, count in (("en", 250), ("pt", 100))] + [
    ("", 400), *((f"--shape {shape} --levels 2 --town new", 150) for shape in SHAPES), ("--shape lair --town new --lang pt", 100),
    ("--chambers 1 --town new", 100), ("--chambers 1", 200), ("--chambers 2 --levels 2", 200), ("--chambers 6 --levels 2", 200), ("--blocks 12 --chambers 1 --levels 4", 100),
    ("--size 9x8 --chambers 2", 100), ("--steps 60 --pieces cross,cross,hammer,chamber,chamber,chamber", 50), ("--blocks 400 --levels 2", 25),
    ("--pieces chamber,chamber,chamber,chamber,chamber,turn", 100), ("--blocks 5000", 2)]


def beyond(at, side):
    return at[0] + STEPS[side][0], at[1] + STEPS[side][1]


class Level:
    def __init__(self, record):
        self.record = record
        self.number = record["level"]
        self.blocks = {(block["x"], block["y"]): block for block in record["blocks"]}
        self.chambers = {chamber["id"]: chamber for chamber in record["chambers"]}
        self.entrance = record["entrance"]["x"], record["entrance"]["y"]
        self.stairs_down = [(stair["x"], stair["y"]) for stair in record["stairs"] if stair["to"] > self.number]
        self.locks = [door for door in record["doors"] if door.get("locked")]
        self.secrets = [door for door in record["doors"] if door.get("secret")]

    def distances(self, shut=(), start=None):
        """To each block that can be reached without going through these doors."""
        barred = {frozenset({(door["x"], door["y"]), beyond((door["x"], door["y"]), door["side"])}) for door in shut}
        found = {at: 0 for at in start or [self.entrance]}
        queue = deque(found)
        while queue:
            at = queue.popleft()
            for side in self.blocks[at]["open"]:
                there = beyond(at, side)
                if there in self.blocks and there not in found and frozenset({at, there}) not in barred:
                    found[there] = found[at] + 1
                    queue.append(there)
        return found

    def reached_without(self, chamber):
        """The blocks that can be reached without entering it, or finding any secret door."""
        ways_in = [{"x": x, "y": y, "side": side} for (x, y), block in self.blocks.items() if block.get("chamber") == chamber for side in block["open"]]
        return self.distances(ways_in + [door for door in self.secrets if not self.hides_a_chamber(door)])

    def hides_a_chamber(self, door):
        return len(self.distances([door])) < len(self.blocks)

    def chambers_in(self, blocks):
        return {self.blocks[at]["chamber"] for at in blocks if "chamber" in self.blocks[at]}

    def chamber_distances(self):
        nearest = {}
        for at, distance in self.distances().items():
            nearest.setdefault(self.blocks[at].get("chamber"), distance)
        nearest.pop(None)
        return nearest

    def contents(self):
        return [chamber["contents"] for chamber in self.chambers.values()]


class Adventure:
    def __init__(self, record):
        self.record = record
        self.plot = record["adventure"]
        self.levels = [Level(level) for level in record["levels"]]
        self.finale = self.plot["villain"]["chamber"]

    def __repr__(self):
        return f"--seed {self.record['seed']} --skip {self.record['index']}"


@lru_cache(maxsize=None)
def rolled(options, count):
    return [Adventure(record) for record in records(f"dungeon --adventure --seed rules {options} -n {max(1, count // 10) if SANITIZED else count}")]


def test_the_floor_is_that_of_the_same_seed_with_no_adventure():
    for adventure, bare in zip(rolled(*KINDS[0]), records("dungeon --seed rules --levels 3 -n 100")):
        for level, plain in zip(adventure.record["levels"], bare["levels"]):
            assert [level[part] for part in ("blocks", "grid", "stairs")] == [plain[part] for part in ("blocks", "grid", "stairs")]
            assert [{key: door[key] for key in ("x", "y", "side", "opens")} for door in level["doors"]][:len(plain["doors"])] == plain["doors"]


def doors_hang_in_passages_one_to_each(adventure):
    for level in adventure.levels:
        doorways = [frozenset({(door["x"], door["y"]), beyond((door["x"], door["y"]), door["side"])}) for door in level.record["doors"]]
        assert len(set(doorways)) == len(doorways)
        for door in level.record["doors"]:
            block = level.blocks[door["x"], door["y"]]
            assert door["side"] in block["open"] and "chamber" in block
            assert ("key" in door, "clue" in door) == ("locked" in door, "secret" in door)


def a_party_that_finds_no_secret_door_opens_every_lock_and_reaches_the_finale(adventure):
    for level in adventure.levels:
        locks = level.locks
        while True:
            reached = level.distances(locks + level.secrets)
            left = [lock for lock in locks if lock["key"]["chamber"] not in level.chambers_in(reached)]
            if left == locks:
                break
            locks = left
        assert locks == []
        assert all(stairs in reached for stairs in level.stairs_down)
        for opener in [door["clue"] for door in level.secrets] + [door["key"] for door in level.locks]:
            assert opener["level"] == level.number and opener["chamber"] in level.chambers_in(reached)
        assert 4 * (len(level.chambers) - len(level.chambers_in(reached))) <= len(level.chambers)
        for faction in adventure.plot["factions"]:
            assert all(place["chamber"] in level.chambers_in(reached) for place in faction["chambers"] if place["level"] == level.number)
    assert adventure.finale in level.chambers_in(reached)


def a_lock_has_no_way_round_and_guards_something(adventure):
    for level in adventure.levels:
        before = level.distances(level.secrets)
        for lock in level.locks[:10]:
            behind = before.keys() - level.distances([lock] + level.secrets).keys()
            assert level.chambers_in(behind) or behind & set(level.stairs_down)


def a_secret_door_hides_treasure_or_a_short_cut(adventure):
    for level in adventure.levels:
        for door in level.secrets[:10]:
            near = door["x"], door["y"]
            way_round = level.distances([door], [near]).get(beyond(near, door["side"]))
            hidden = level.chambers.keys() - level.chambers_in(level.distances([door]))
            assert way_round >= 5 if way_round else any(level.chambers[chamber]["contents"]["treasure"] for chamber in hidden)


def camps_on(adventure, level):
    return {place["chamber"] for faction in adventure.plot["factions"] for place in faction["chambers"] if place["level"] == level.number}


def the_finale_comes_last(adventure):
    last = adventure.levels[-1]
    assert [(part["level"], part["chamber"]) for part in (adventure.plot["goal"], adventure.plot["villain"])] == [(last.number, adventure.finale)] * 2
    assert last.chambers[adventure.finale]["contents"]["threat"] == "deadly"
    assert 4 * last.chambers[adventure.finale]["number"] > len(last.chambers)
    if len(last.chambers) > 100:
        return
    behind = last.chambers.keys() - last.chambers_in(last.reached_without(adventure.finale)) - {adventure.finale}
    assert 5 * len(behind) <= len(last.chambers)
    needed = {door[part]["chamber"] for door in last.record["doors"] for part in ("key", "clue") if part in door}
    needed |= {chamber for chamber, each in last.chambers.items() if "traces" in each["contents"]}
    assert not behind & (needed | camps_on(adventure, last))


def guards_stand_on_a_shortest_way_to_the_stairs_or_the_finale(adventure):
    for level in adventure.levels:
        goal = level.stairs_down or [at for at, block in level.blocks.items() if block.get("chamber") == adventure.finale]
        posts = [chamber for chamber, each in level.chambers.items() if each["contents"].get("role") == "guards"]
        assert len(posts) <= (2 if adventure.plot["shape"] == "theft" else 1)
        there, back = level.distances(), level.distances(start=goal)
        for post in posts:
            own = [at for at, block in level.blocks.items() if block.get("chamber") == post]
            # The first of two posts is on the way to the second, which may be entered by another doorway.
            slack = 0 if len(posts) == 1 else sum(level.chambers[each]["size"] for each in posts)
            assert min(there[at] + back[at] for at in own) <= back[level.entrance] + slack


def a_third_of_the_creatures_are_monsters_if_there_is_room(adventure):
    for level in adventure.levels:
        kinds = Counter("people" if each.get("role") in PEOPLE else each["kind"] for each in level.contents())
        assert 2 * kinds["creature"] >= kinds["people"] or (kinds["empty"] + kinds["oddity"] == 0 and kinds["trap"] <= 1)


def no_faction_is_locked_in_a_side_chamber(adventure):
    for level in adventure.levels:
        for lock in level.locks[:10]:
            reached = level.distances([lock])
            bars_the_way = set(level.stairs_down) - reached.keys() if level.stairs_down else adventure.finale not in level.chambers_in(reached)
            assert bars_the_way or camps_on(adventure, level) <= level.chambers_in(reached)


def each_fork_tells_of_each_way_and_each_dead_end_has_a_line(adventure):
    for level in adventure.levels:
        hidden = {frozenset({(door["x"], door["y"]), beyond((door["x"], door["y"]), door["side"])}) for door in level.secrets}
        stairs = {level.entrance, *level.stairs_down}
        ways = {at: [side for side in block["open"] if frozenset({at, beyond(at, side)}) not in hidden]
                for at, block in level.blocks.items() if "chamber" not in block and at not in stairs}
        told = {(each["x"], each["y"]): each for each in level.record["passages"]}
        assert told.keys() == {at for at, sides in ways.items() if len(sides) != 2}
        assert len({each["letter"] for each in told.values()}) == len(told)
        for at, passage in told.items():
            if len(ways[at]) < 2:
                assert passage["kind"] == "dead_end" and passage["text"]
                continue
            assert [way["side"] for way in passage["ways"]] == ways[at] and all(way["cue"] for way in passage["ways"])
            for way in passage["ways"]:
                next_door = level.blocks.get(beyond(at, way["side"]), {}).get("chamber")
                assert next_door in (None, way["chamber"])


def a_shape_has_its_own_parts(adventure):
    plot = adventure.plot
    assert ("clock" in plot) == (plot["shape"] in ("rescue", "theft"))
    assert plot["villain"]["npc"]["fields"].keys() == {"pronouns", "look", "manner", "carries"}
    if "clock" in plot:
        size = plot["clock"]["size"]
        assert [stage["at"] for stage in plot["clock"]["stages"]] == [size // 3, 2 * size // 3, size]
    if plot["shape"] == "lair":
        assert plot["villain"]["npc"]["fields"]["pronouns"] in ("it", "ele", "ela")
        assert plot["villain"]["npc"]["name"] in adventure.levels[-1].record["wanderers"][-1]


def the_town_has_a_stake(adventure):
    town = adventure.plot.get("town")
    if not town:
        return
    names = [person["name"] for person in town["people"]]
    assert 6 <= len(names) <= 8 and len({word for name in names for word in name.split()}) == sum(len(name.split()) for name in names)
    assert all(person["tie"]["name"] == names[person["tie"]["to"]] != person["name"] for person in town["people"][1:])
    parts = {town[part] for part in ("patron", "mourner", "traitor")}
    tellers = {rumour["teller"] for rumour in adventure.plot["rumours"]}
    assert len(parts) == 3 and len(tellers) == 6 and parts | tellers <= set(names)
    assert len(set(town["road"])) == 6
    clue = town["parts"]["traitor"]
    assert town["traitor"] in " ".join(adventure.levels[clue["level"] - 1].chambers[clue["chamber"]]["contents"]["traces"])
    assert adventure.plot["villain"]["npc"]["name"] in clue["text"]


def factions_are_two_and_each_keeps_together(adventure):
    first, second = factions = adventure.plot["factions"]
    assert first["name"] != second["name"]
    held = [(place["level"], place["chamber"]) for faction in factions for place in faction["chambers"]]
    assert len({*held, (len(adventure.levels), adventure.finale)}) == len(held) + 1
    for faction in factions:
        assert len({place["level"] for place in faction["chambers"]}) <= 1
        assert faction["chambers"] or sum(len(level.chambers) for level in adventure.levels) < 5
        for place in faction["chambers"] if len(faction["chambers"]) > 1 else []:
            level = adventure.levels[place["level"] - 1]
            own = [at for at, block in level.blocks.items() if block.get("chamber") == place["chamber"]]
            near = level.chambers_in(at for at, distance in level.distances(level.secrets + level.locks, own).items() if distance <= 6)
            assert any(other["chamber"] in near for other in faction["chambers"] if other != place)


def chambers_are_numbered_as_a_walk_meets_them(adventure):
    for level in adventure.levels:
        walk = sorted(level.chambers.values(), key=lambda chamber: chamber["number"])
        assert [chamber["number"] for chamber in walk] == list(range(1, len(walk) + 1))
        distances = level.chamber_distances()
        assert [distances[chamber["id"]] for chamber in walk] == sorted(distances.values())


def a_level_has_some_of_everything_and_a_third_of_it_points_somewhere(adventure):
    for level in adventure.levels:
        contents = level.contents()
        if len(contents) >= 6:
            kinds = {each["kind"] for each in contents}
            assert ({"creature", "trap"} <= kinds or kinds == {"creature"}) and any(each["treasure"] for each in contents)
        assert all(("threat" in each) == (each["kind"] in ("creature", "trap")) for each in contents)
        pointing = [each for each in contents if "sign" in each or each.get("role") in PEOPLE]
        assert 3 * len(pointing) >= len(contents)
        assert len(contents) < 8 or sum("sign" in each for each in contents) >= len(contents) // 4


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (dict, list)):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts_in(each)


def every_reference_points_at_something_that_is_there(adventure):
    for level in adventure.levels:
        numbered = {chamber["number"]: chamber["contents"] for chamber in level.chambers.values()}
        assert len(level.record["wanderers"]) == 6
        for number in re.findall(r"\((?:chamber|câmara) (\d+)\)", " ".join(level.record["wanderers"])):
            assert numbered[int(number)]["kind"] == "creature"
        for number in re.findall(r"\((?:chamber|câmara) (\d+)\)", " ".join(each.get("sign", "") for each in numbered.values())):
            assert "threat" in numbered[int(number)] or numbered[int(number)]["treasure"]
        assert not re.search(r"[{}$|#]|  ", "/".join(texts_in([level.record[part] for part in ("chambers", "doors", "wanderers", "passages")])))
    assert not re.search(r"[{}$|#]|  ", "/".join(texts_in([adventure.plot, adventure.record["title"]])))
    assert adventure.plot["villain"]["npc"]["name"] in adventure.plot["history"]

    assert Counter(rumour["true"] for rumour in adventure.plot["rumours"]) == {True: 4, False: 2}
    for rumour in adventure.plot["rumours"]:
        assert not re.search(r"(level|nível) \d", rumour["text"], re.I)
        if "level" in rumour:
            level = adventure.levels[rumour["level"] - 1]
            contents = level.chambers[rumour["chamber"]]["contents"]
            with_doors = [door["key"]["chamber"] for door in level.locks] + [level.blocks[door["x"], door["y"]]["chamber"] for door in level.secrets]
            assert contents["kind"] == "trap" or contents["treasure"] or rumour["chamber"] in with_doors


def furniture_keeps_to_its_chamber_and_blocks_no_way(adventure):
    for level in adventure.levels:
        floors = {chamber: set() for chamber in level.chambers}
        clear = {(3 * stair["x"] + 1, 3 * stair["y"] + 1) for stair in level.record["stairs"]}
        for (x, y), block in level.blocks.items():
            if "chamber" in block:
                floors[block["chamber"]] |= {(3 * x + i, 3 * y + j) for i in range(3) for j in range(3)}
                clear |= {beyond((3 * x + 1, 3 * y + 1), side) for side in block["open"]
                          if level.blocks.get(beyond((x, y), side), {}).get("chamber") != block["chamber"]}
        for piece in level.record["furniture"]:
            squares = {(piece["x"] + i, piece["y"] + j) for i in range(piece["width"]) for j in range(piece["height"])}
            assert squares and squares <= floors[piece["chamber"]] and not squares & clear
            floors[piece["chamber"]] -= squares
        for floor in floors.values():
            front = [floor.pop()]
            while front:
                near = floor & {beyond(square, side) for square in front for side in STEPS}
                floor -= near
                front = near
            assert not floor
        traps = [piece["chamber"] for piece in level.record["furniture"] if piece["kind"] == "trap"]
        assert sorted(traps) == [chamber for chamber, each in level.chambers.items() if each["contents"]["kind"] == "trap"]


RULES = [doors_hang_in_passages_one_to_each, a_party_that_finds_no_secret_door_opens_every_lock_and_reaches_the_finale,
         a_lock_has_no_way_round_and_guards_something, a_secret_door_hides_treasure_or_a_short_cut, the_finale_comes_last,
         guards_stand_on_a_shortest_way_to_the_stairs_or_the_finale, a_third_of_the_creatures_are_monsters_if_there_is_room,
         no_faction_is_locked_in_a_side_chamber, each_fork_tells_of_each_way_and_each_dead_end_has_a_line, a_shape_has_its_own_parts, the_town_has_a_stake,
         factions_are_two_and_each_keeps_together, chambers_are_numbered_as_a_walk_meets_them,
         a_level_has_some_of_everything_and_a_third_of_it_points_somewhere, every_reference_points_at_something_that_is_there,
         furniture_keeps_to_its_chamber_and_blocks_no_way]


@pytest.mark.parametrize("options, count", KINDS, ids=[options or "default" for options, _ in KINDS])
@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
def test_rule(rule, options, count):
    for adventure in rolled(options, count):
        rule(adventure)


@pytest.mark.parametrize("options, count", KINDS[:6], ids=[options for options, _ in KINDS[:6]])
def test_three_levels_repeat_no_text_and_nearly_always_have_a_lock_and_a_secret(options, count):
    adventures = rolled(options, count)
    for adventure in adventures:
        texts = [re.sub(r"\d+", "", each[part]) for level in adventure.levels for each in level.contents()
                 for part in ("place", "impression", "detail", "treasure", "sign") if each.get(part)]
        assert [text for text, times in Counter(texts).items() if times > 1] == []
    assert sum(any(level.locks for level in adventure.levels) for adventure in adventures) >= 0.9 * len(adventures)
    assert sum(any(level.secrets for level in adventure.levels) for adventure in adventures) >= 0.9 * len(adventures)
