problem:
  no_ladder: The ladder starts with the first game of a tournament here. Start one with /new.
  player_usage: Give the player's name, as in /player Anna.
  h2h_usage: Give two players' names, as in /h2h Anna Bob.
  period_usage: Name a month, a year or a season, as in /ladder december, /ladder last month, /ladder sep - dec or /ladder season.
  no_season: No such season has been started here. /season new Spring starts one, and /ladder sep - dec takes any months.
  season_usage: >-
    Name a period or some tournaments, as in /season december or /season Cup, League. To start a season, send /season new Spring.
  season_keepers_only: Only the chat's admins and the organiser of its latest tournament can start or remove a season.
  edited_season: Editing a message doesn't start or rename a season. Send the command anew.
  too_many_events: I add up at most {limit} tournaments at once. Choose a shorter period, as in /season this year.

button:
  season: Points over tournaments
  by_places: Points for places
  by_scored: Points scored
  drop_season: Remove this season

club:
  ladder: The chat's ladder
  ladder_about: Elo over all tournaments here. Everybody starts at {start}, and K is {k}.
  member: |-
    Elo {elo} (best {best}), place {place} of {all}
    Tournaments: {events}. Games: {games} ({record})
  history: "Rating: {ratings}"
  head_to_head: "Head to head:"

season:
  all_time: all time
  chosen: chosen tournaments
  ladder: "The chat's ladder: {period}"
  ladder_about: Elo over the games of this period alone. Everybody starts it at {start}, and K is {k}.
  doubles: A pair plays at the mean of its two ratings.
  no_games: No games were played in this period.
  title: "Points over tournaments: {period}"
  total: Sum
  events: Events
  by_points: The points scored in each tournament are added up.
  by_places: "Places in each tournament, from the first, bring {points}."
  running: "Still running: {names}."
  left_out: "Left out until finished: {names}."
  default_name: Season {number}
  started: The season “{name}” has begun. /season adds up its tournaments, and /ladder season rates its games.
  dropped: The season “{name}” is removed. All its games are kept.
  partners: "With partners:"
  never_met: They have not played each other here.
  met: |-
    Games: {count}
    Won by {one}: {won}
    Won by {other}: {lost}
    Drawn: {drawn}
  aggregate: "Total score: {scored}:{conceded}"
  together: "As partners: {record}"
  latest: "Latest games:"
