problem:
  no_ladder: The ladder starts with the first game of a tournament here. Start one with /new.
  player_usage: Give the player's name, as in /player Anna.

button:
  crosstable: Crosstable
  steps: E-rating steps
  export: XLSX

club:
  standings: "{name}: standings"
  final: "{name}: final standings"
  withdrawn_mark: "* withdrawn"
  no_games_yet: No games yet.
  early_groups: It is early for the E-rating, which can't compare groups that no chain of wins links yet.
  early_unbeaten: By the E-rating's rule, an unbeaten player gets as much as all the beaten together.
  ranked_by_rating: Places go by E-rating.
  tiebreaks: "Tie-breaks, in order: direct encounter (DE, the place among those level), wins (W), Sonneborn-Berger (SB)."
  tiebreaks_swiss: "Tie-breaks, in order: Buchholz Cut-1 (BH1), direct encounter (DE, the place among those level), wins (W), Sonneborn-Berger (SB)."
  export: CSV holds the games. XLSX adds the standings and the crosstable.
  ladder: The chat's ladder
  ladder_about: Elo over all tournaments here. Everybody starts at {start}, and K is {k}.
  member: |-
    Elo {elo} (best {best}), place {place} of {all}
    Tournaments: {events}. Games: {games} ({record})
  history: "Rating: {ratings}"
  head_to_head: "Head to head:"

export:
  games: Games
  standings: Standings
  crosstable: Crosstable
  game_columns: Game,Round,Player 1,Player 2,Result,Wins 1,Wins 2
  standing_columns: Place,Player,Points,Played,E-rating
