import io

import pytest
from PIL import Image

from exactgrid import InputError, airstrike, garbling, towers
from exactgrid.airstrike.picture import Scene as AirstrikeScene
from exactgrid.catalogue import describe
from exactgrid.garbling.picture import Scene as GarblingScene
from exactgrid.present.drawing import MAX_FRAMES, thinned
from exactgrid.present.encoding import encoded, gif
from exactgrid.present.scale import Scale, brief
from exactgrid.towers.picture import Scene as TowersScene
from tests.support import PROBLEMS, compiled_only, sample

RULES_DIFFER = towers.Problem(["..**.", "*...*"], 100)


def titles(scene):
    return [figure.get_suptitle() for figure in scene.frames()]


def test_counts_past_a_float_get_a_scale():
    scale = Scale([0, 10**400, 10**500, 10**600])
    assert [scale.heat(10**power) for power in (400, 500, 600)] == pytest.approx([0, 0.5, 1])
    assert Scale([10**400, 10**400 + 4]).heat(10**400 + 1) == 0.25
    assert [brief(count) for count in (999_999, 1_250_001, 10**400 - 1)] == ["999999", "1.3e6", "1.0e400"]


def test_frames_are_thinned():
    assert thinned(3) == [0, 1, 2, 3]
    assert (len(thinned(500)), thinned(500)[-1]) == (MAX_FRAMES + 1, 500)


def test_pictures_show_true_counts_even_when_given_residues():
    problem = garbling.parse(sample("garbling", 2))
    labels = [text.get_text() for text in garbling.draw(problem, garbling.solve(problem)).axes[1].texts]
    assert "111112" in labels[6]
    problem = airstrike.Problem(["0."], [5] * 39)
    assert [text.get_text() for text in airstrike.draw(problem).axes[0].texts] == [brief(2**39)] * 2


def test_airstrike_frames_give_the_share_alive():
    last = titles(AirstrikeScene(airstrike.parse(sample("airstrike"))))[-1]
    assert last == "Airstrike, turn 2 of 2\nwalks still alive: 60%"


def test_garbling_frames_list_the_numbers_written():
    assert titles(GarblingScene(garbling.parse(sample("garbling"))))[-1].endswith("so far: 1 7 7 9 1 8")


def test_a_layout_is_judged_under_the_rule_asked_for():
    one_way = towers.solve(RULES_DIFFER)
    assert "cost 423, lower bound 423, proven" in towers.draw(RULES_DIFFER, one_way).get_suptitle()
    assert "optimum 426; not valid" in towers.draw(RULES_DIFFER, one_way, links="two-way").get_suptitle()
    scene = TowersScene(RULES_DIFFER, "..11.\r\n....1\r\n")
    assert scene.cut_off == [5, 9]
    assert titles(scene)[-1].endswith("hop 1: 2 of 4 buildings have it")
    with pytest.raises(InputError, match="row 1"):
        towers.draw(RULES_DIFFER, "11\n11\n")


@compiled_only
@pytest.mark.parametrize("name", PROBLEMS)
def test_every_kind_of_input_can_be_drawn(name):
    description, pictures = describe(name), set()
    for kind in description.cases().named_kinds():
        scene = description.scene(description.cases().generate(kind, seed=2))
        picture = Image.open(io.BytesIO(encoded(scene.figure(), "png"))).convert("HSV")
        coloured = sum(picture.getchannel("S").histogram()[100:])
        assert coloured > 100, kind  # axes and text are grey
        pictures.add(picture.tobytes())
        assert max(map(len, scene.terminal(80).plain.splitlines())) <= 80
    assert len(pictures) == len(description.cases().kinds)


@pytest.mark.parametrize("name", PROBLEMS)
def test_animations_have_frames(name):
    scene = describe(name).scene(describe(name).parse(sample(name)))
    assert Image.open(io.BytesIO(gif(scene, lambda _: None))).n_frames > 1


def test_a_layout_of_another_problem_lends_no_bound():
    other = towers.solve(towers.Problem(["*.*"], 100))
    assert towers.draw(towers.Problem(["*.*"], 1), other).get_suptitle().endswith("cost 10, optimum 6")


def test_a_layouts_cells_may_be_spaced():
    assert TowersScene(RULES_DIFFER, ". . 3 1 .\n3 . . . 2").cut_off == []
