"""Each game's own dice, against odds worked out by hand from the printed tables."""

from collections import Counter

import pytest

TRIALS = 20000


def roll(mm, game, *options, count=TRIALS):
    """Maps (round, topic) to each trial's result."""
    text = mm("roll", game, "--count", count, "--seed", 7, "--format", "csv", *options)
    header, *lines = text.splitlines()
    assert header == "trial,round,topic,result"
    results = {}
    for line in lines:
        trial, number, topic, result = line.split(",")
        results.setdefault((int(number), topic), {})[int(trial)] = result
    return results


def assert_odds(results, weights):
    counts, total = Counter(results.values()), sum(weights.values())
    assert set(counts) <= set(weights)
    for result, weight in weights.items():
        share = weight / total
        spread = (share * (1 - share) / len(results)) ** 0.5
        assert counts[result] / len(results) == pytest.approx(share, abs=4 * spread), result


def test_barons_war_has_its_216ths(mm):
    assert_odds(roll(mm, "barons-war")[0, "weather"],
                {"snow": 1, "cold-and-sleet": 19, "mild": 140, "rain": 36, "fog": 16,
                 "extreme-heat": 4})
    assert not mm.campaign.exists()


def test_fog_lifts_ever_more_easily(mm):
    rolled = roll(mm, "barons-war", "--weather", "fog", "--rounds", 6)
    for number, still in enumerate([0.8, 0.56, 0.336, 0.168, 0.0672, 0.02688], 1):
        assert_odds(rolled[number, "weather"], {"fog": still, "mild": 1 - still})


@pytest.mark.parametrize("game, first, rounds, after", [
    ("barons-war", "cold-and-sleet", 2, "mild"),
    ("quick-d6", "heavy-rain", 6, "heavy-rain-quagmire")])
def test_weather_that_lasts_a_set_time(mm, game, first, rounds, after):
    rolled = roll(mm, game, "--weather", first, "--rounds", 8, count=1)
    assert [rolled[number, "weather"][1] for number in range(1, 9)] == (
        [first] * rounds + [after] * (8 - rounds))


@pytest.mark.parametrize("game, first, die, after", [
    ("quick-d6", "heavy-fog", 6, "fair"), ("conquest", "blinding-sun", 3, "shining-sun")])
def test_weather_that_lasts_a_throw(mm, game, first, die, after):
    rolled = roll(mm, game, "--weather", first, "--rounds", die + 1, count=5000)
    for gone in range(die + 1):
        assert_odds(rolled[gone + 1, "weather"], {first: die - gone, after: gone})


def test_quick_d6_and_its_desert(mm):
    rain = {"light-rain": 1, "rain": 2, "heavy-rain": 1, "torrential-rain": 1}
    rolled = roll(mm, "quick-d6")
    assert_odds(rolled[0, "weather"], {"fair": 30, "heavy-fog": 1, **rain})
    assert_odds(rolled[0, "wind"],
                {"light": 2, "moderate": 1, "strong": 1, "very-strong": 1, "gale": 1})
    assert_odds(roll(mm, "quick-d6", "--terrain", "desert")[0, "weather"],
                {"fair": 695, "heavy-fog": 20, **rain})


SEASONS = {
    "spring": "muddy-ground life-blossom wild-fauna howling-wind spring-storm gentle-breeze",
    "summer": "exhausting-weather scorching-sun blinding-sun searing-air light-breeze shining-sun",
    "fall": "depressing-weather fog heavy-rain torrential-rain thunderstorm grey-skies",
    "winter": "icy-soil snowstorm frostbite chill-to-the-bone hail cold-but-dry",
}


def test_conquest_rolls_a_season_and_then_its_table(mm):
    rolled = roll(mm, "conquest")
    assert_odds(rolled[0, "season"], {"spring": 3, "summer": 3, "fall": 3, "winter": 1})
    for season, results in SEASONS.items():
        odds = dict(zip(results.split(), [1, 1, 1, 1, 1, 5]))
        assert_odds({trial: result for trial, result in rolled[0, "weather"].items()
                     if rolled[0, "season"][trial] == season}, odds)
        assert_odds(roll(mm, "conquest", "--season", season, count=2000)[0, "weather"], odds)


def test_grid_has_squares_and_only_storms_do_damage(mm):
    rain = roll(mm, "grid", "--rounds", 1)
    assert set(rain) == {(0, "weather"), (1, "weather"), (1, "squares")}
    assert set(rain[0, "weather"].values()) == {"rain"}
    assert_odds(rain[1, "squares"], {"12": 1, "4": 5, "0": 6})

    storm = roll(mm, "grid", "--weather", "sandstorm", "--rounds", 2)
    assert_odds(storm[2, "damage"], {"7": 84, "3": 416, "0": 500})
    assert set(storm[2, "damage"]) == {
        trial for trial, squares in storm[2, "squares"].items() if squares != "0"}


@pytest.mark.parametrize("options, odds", [
    ("", {"clear": 3, "showers": 2, "rain": 1, "flurries": 2, "snow": 1, "hot": 1}),
    ("--area tropical", {"clear": 4, "showers": 2, "rain": 2, "hot": 2}),
    ("--area tropical --terrain desert", {"clear": 8, "hot": 2}),
    ("--area tropical --season winter-cold",
     {"clear": 3, "showers": 1, "rain": 1, "flurries": 3, "snow": 2})])
def test_skirmish_opens_on_a_chart(mm, options, odds):
    assert_odds(roll(mm, "skirmish", *options.split(), count=5000)[0, "weather"], odds)


@pytest.mark.parametrize("first, options, odds", [
    ("rain", "", {"clear": 3, "showers": 3, "rain": 3, "deluge": 1}),
    ("deluge", "--no-extremes", {"clear": 3, "showers": 3, "rain": 4}),
    ("rain", "--die d6", {"clear": 3, "showers": 3, "rain": 3, "deluge": 1}),
    ("snow", "--die d6", {"clear": 3, "flurries": 3, "snow": 3, "blizzard": 1}),
    ("blizzard", "", {"clear": 4, "flurries": 3, "snow": 2, "blizzard": 1}),
    ("flurries", "--die d6", {"clear": 2, "flurries": 3, "snow": 1}),
    ("rain", "--terrain desert", {"clear": 1}),
    ("hot", "--ground mud", {"hot": 1}),
    ("clear", "--ground frozen", {"clear": 1}),
    ("clear", "--ground deep-mud", {"clear": 8, "showers": 2}),
    ("clear", "--ground mud --terrain desert", {"clear": 1}),
    ("clear", "--ground snow --die d6", {"clear": 5, "flurries": 1})])
def test_skirmish_changes_from_round_two(mm, first, options, odds):
    rolled = roll(mm, "skirmish", "--weather", first, "--rounds", 2, *options.split(), count=5000)
    assert set(rolled[1, "weather"].values()) == {first}
    assert_odds(rolled[2, "weather"], odds)


def test_a_seed_repeats_and_text_shows_the_effects(mm):
    words = "roll", "barons-war", "--rounds", 3, "--count", 20, "--seed"
    assert mm(*words, 0) == mm(*words, 0) != mm(*words, 1)
    assert "Short range only" in mm("roll", "barons-war", "--weather", "Cold and sleet")


@pytest.mark.parametrize("words, hint", [
    ("baron-war", "barons-war"),
    ("grid --weather hail", "sandstorm"),
    ("quick-d6 --weather gale", "heavy-fog"),
    ("conquest --season monsoon", "fall"),
    ("skirmish --season spring", "winter-cold"),
    ("skirmish --area mars", "--area"),
    ("grid --interval 2", "--interval"),
    ("grid --count 1000000 --rounds 1000", "limit")])
def test_mistakes_are_named(mm, words, hint):
    result = mm.run("roll", *words.split())
    assert result.returncode in (1, 2) and not result.stdout
    assert hint in result.stderr


def test_one_trial_prints_all_that_is_needed_to_play_it(mm):
    text = mm("roll", "barons-war", "--weather", "fog")
    for words in ["From round 5  1-4  5-10", "Reaction shooting", "second edition"]:
        assert words in text
