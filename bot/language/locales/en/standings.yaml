problem:
  nothing_to_show: "{name} has no players yet. Add some with /add."
  points_come_first: Points always come first. List only what decides between those level on points, as in /tiebreaks difference, wins.
  buchholz_needs_swiss: Buchholz counts only in a Swiss. Here you can use Sonneborn-Berger, which also weighs the opponents.
  order_is_settled: The playoff was drawn by this table, so its order can no longer change.
  no_bracket: "{name} has no bracket yet. A knockout gets one when it is drawn."
  tiebreak_unknown: >-
    I don't know “{words}” as a tie-break. Name a sport, as in /tiebreaks football, or list them, as in
    /tiebreaks head to head, difference, wins. /tiebreaks alone has buttons for them all.
  export_lacks_column: "In this list of games, the column “{heading}” is missing or empty. Put it back, or export the tournament again."
  no_tiebreaks: A knockout has no tie-breaks, since its places follow the bracket.
  trf_doubles: A TRF file has no room for doubles. Use /export xlsx or /export csv.
  trf_matches: A TRF file holds only single games, and some results here add up several. Use /export xlsx or /export csv.
  trf_no_games: A TRF file needs at least one game.
  trf_too_long: A TRF file has room for 99 rounds and 99½ points a player, and this tournament has more. Use /export xlsx or /export csv.

button:
  crosstable: Crosstable
  picture: As a picture
  bracket: Bracket
  steps: E-rating steps
  export: XLSX
  tiebreaks: Tie-breaks
  chess: Chess
  football: Football
  table_tennis: Table tennis
  automatic: Automatic
  own: My own order
  order_done: That's all
  order_back: ‹ Back

club:
  standings: "{name}: standings"
  final: "{name}: final standings"
  withdrawn_mark: "* withdrawn"
  no_games_yet: No games yet.
  early_groups: It is early for the E-rating, which can't compare groups that no chain of wins links yet.
  early_unbeaten: By the E-rating's rule, an unbeaten player gets as much as all the beaten together.
  ranked_by_rating: Places go by E-rating.
  export: |-
    CSV: the games.
    XLSX: the games, standings, crosstable and rounds.
    PDF: the table and pairings, to print.
    TRF: FIDE's report, for chess programs.

table:
  played: P
  goals: "F:A"
  points: Pts
  place: Place
  reached: Stage
  short_rating: E
  e_rating: E-rating
  ratings: "Best by E-rating: {listed}."
  legend: "{short}: {name}."
  more_ties: Further tie-breaks decide some places. The “{button}” button shows them all.
  playoff: Playoff
  group: Group {letter}
  no_group: In no group
  annulled:
    one: "{names} left with under half of the games played, so those games bring nobody any points."
    other: "{names} left with under half of their games played, so those games bring nobody any points."
  unplayed_points: Points include forfeits and byes, which don't count as games played.
  rests_credited: Points include half a game's points for each game fewer than the others have played.
  number: "No."
  final: final standings
  under_way: "{stage} under way"
  requested_bye: bye on request
  pairs: Pair 1,Pair 2
  medal: "{place}: {names}"
  after_round: after round {number}
  in_round: round {number} under way
  scoring: Points are {points}.
  order: "Tie-breaks, in order: {listed}."
  colours: w b
  coloured_cells: 5 w 1 is a win with White against No. 5.
  scored_cells: The opponent's number is in brackets.
  round: R{number}
  round_title: Round {number}
  loser_of: loser of match {letter}
  top: The first {count} places are shown. /export pdf has them all.
  bracket_cut: The first rounds are too large to draw. /round lists them.
  too_many_to_print: The list of games is left out, since there are more than {limit}. /export xlsx has them all.

tiebreak:
  difference: score difference
  scored: total scored
  encounter: direct encounter
  set_ratio: set ratio among those level
  rally_ratio: point ratio among those level
  wins: wins
  buchholz: Buchholz
  buchholz_cut1: Buchholz Cut-1
  buchholz_median: Median Buchholz
  sonneborn_berger: Sonneborn-Berger

tiebreak_column:
  difference: score difference
  scored: total scored
  encounter: place among those level, by their games with each other
  set_ratio: sets won to sets lost, among those level
  rally_ratio: points won to points lost, among those level
  wins: wins, with forfeits and byes
  buchholz: Buchholz, the opponents' points
  buchholz_cut1: Buchholz Cut-1, the opponents' points without the lowest
  buchholz_median: Median Buchholz, the opponents' points without the lowest and the highest
  sonneborn_berger: Sonneborn-Berger

short_tiebreak:
  difference: ±
  scored: For
  encounter: DE
  set_ratio: SR
  rally_ratio: PR
  wins: Win
  buchholz: BH
  buchholz_cut1: BH1
  buchholz_median: BHM
  sonneborn_berger: SB

order:
  title: "{name}: tie-breaks"
  automatic: This order is automatic, and depends on whether the results are scores.
  swiss_only: Buchholz counts only in a Swiss, so it is left out here.
  no_point_for_a_loss: >-
    The ITTF also gives 1 point for a loss, and here a loss brings none. Once everybody has played as many matches, with none
    forfeited, the order is the same.
  by_rating: Places now go by E-rating, so tie-breaks apply only once /settings has them go by points.
  hint: "Choose a sport, or type your own order: /tiebreaks head to head, difference, wins"
  pick_first: Which tie-break comes first when points are level?
  pick_next: "So far: {listed}. Which comes next?"
  would_change: "Places, with points in brackets, would change ({count}):"
  place_before: Was
  place_after: Now

place:
  in_table:
    one: "{name} is {place}, with {points} point."
    other: "{name} is {place}, with {points} points."
  in_group:
    one: "{name} is {place} in group {group}, with {points} point."
    other: "{name} is {place} in group {group}, with {points} points."
  positive: "+{number}"
  none: "{name} has no place yet."
  annulled: "{name} left with under half of the games played, and so has no place."
  shared: "{ahead} and {behind} share a place: no tie-break parts them."
  by_rating: "{ahead} is above {behind} on E-rating, by which places go here."
  by_points: "{ahead} is above {behind} on points: {own} to {other}."
  by_encounter: "{ahead} is above {behind} on direct encounter."
  by_tiebreak: "{ahead} is above {behind} on {tiebreak}: {own} to {other}."
  still_in: "{name} is still in. Next: {stage}."
  unopposed: "{name} is {place}, with no opponent left to play ({stage})."
  won_last: "{name} is {place} after beating {opponent} ({stage})."
  lost_last: "{name} is {place} after losing to {opponent} ({stage})."

ordinal:
  one: "{number}st"
  two: "{number}nd"
  few: "{number}rd"
  other: "{number}th"

stage:
  final: final
  semi_final: semi-final
  quarter_final: quarter-final
  last_16: round of 16
  last_32: round of 32
  last_64: round of 64
  last_128: round of 128
  last_256: round of 256
  last_512: round of 512
  winners: upper bracket, round {number}
  losers: lower bracket, round {number}
  winners_final: upper bracket final
  losers_final: lower bracket final
  third_place: third-place match
  grand_final: grand final
  replay: grand final replay

short_stage:
  final: Final
  semi_final: SF
  quarter_final: QF
  last_16: R16
  last_32: R32
  last_64: R64
  last_128: R128
  last_256: R256
  last_512: R512
  winners: Upper
  losers: Lower
  third_place: For 3rd
  champion: Winner
  grand_final: Final
  replay: Final

export:
  games: Games
  standings: Standings
  crosstable: Crosstable
  rounds: Rounds
  game_columns: Game,Round
  sides: Player 1,Player 2
  colours: White,Black
  result: Result
  date: Date
  standing_columns: Place,Player,Points,Played,E-rating
  group: Group
  bye: bye
  one_sheet: only the sheet “{name}” is read, since the others follow from it
  playoff_file: playoff
  trf_annulled: "The TRF file keeps the games of {names}, since FIDE rates them, so its points and places may differ from the table's."
  trf_scores: A TRF file has no room for scores, so each is there as a win, a draw or a loss.
