# Whole sentences. A message with plural forms follows {count}, or else the number of {names}.
word:
  and_more: "{listed} and {count} more"

count:
  players: {one: "{count} player", other: "{count} players"}
  games: {one: "{count} game", other: "{count} games"}
  matches: {one: "{count} match", other: "{count} matches"}

column:
  rating: Rating
  points: Points
  e: E
  berger: Berger
  elo: Elo
  opponent: Opp.
  score: Pts
  expected: Exp.
  change: ±
  performance: Perf

layout:
  matrix: Table of wins
  round_robin: Round robin
  double_round_robin: Double round robin
  crosstable: Crosstable
  match: Match
  home_and_away: Home and away
  league_points: League points turned into wins and draws
  swiss: Swiss
  games: List of results
  club: This chat's tournament

note:
  forfeits: {one: "{count} forfeit not counted", other: "{count} forfeits not counted"}
  unplayed: {one: "{count} unplayed game left out", other: "{count} unplayed games left out"}
  against_self:
    one: "{count} game with the same name on both sides left out"
    other: "{count} games with the same name on both sides left out"
  lines_outside:
    one: "{count} result outside the table not added"
    other: "{count} results outside the table not added"
  matches: each match counts as one game
  goals: each goal or set counts as a win
  without_thin: "left out for too few games: {names}"
  corrected: {one: "row {names} corrected", other: "rows {names} corrected"}

rating:
  title: E-rating · total {total}
  fractions: "In exact fractions:"
  legend: Symbols
  table: Wins (row beat column)
  in_picture: The table is too wide for a phone, so it comes as a picture.

case:
  approximate: With more than {limit} players the ratings are approximate, though right to the last digit shown.
  idle:
    one: "{names} has no games, so has a rating of 0 and no place."
    other: "{names} have no games, so have a rating of 0 and no place."
  winless:
    one: "{names} has no wins, so has a rating of 0."
    other: "{names} have no wins, so have a rating of 0."
  unbeaten_rule:
    one: "{names} has no losses. By the method's rule, an unbeaten player gets as much as all the beaten players together."
    other: "{names} have no losses. By the method's rule, each unbeaten player gets as much as all the beaten players together."
  unbeaten_all:
    one: "{names} has no losses and nobody else has a win, so by the method's rule the whole total goes to the unbeaten player."
    other: "{names} have no losses and nobody else has a win, so by the method's rule they share the total equally."
  unbeaten_equations:
    one: "{names} has no losses. These are the bare equations, without the rule for the unbeaten: rating flows to such a player and never comes back."
    other: "{names} have no losses. These are the bare equations, without the rule for the unbeaten: rating flows to such players and never comes back."
  top_group:
    one: "{names} has a rating of 0, with no chain of wins that reaches {top}."
    other: "{names} have a rating of 0: none of them took anything off {top}, and wins over players rated 0 are worth nothing."
  groups: "The table cannot compare these groups, because no chain of wins leads from one to another: {groups}. Their shares come from starting everybody equal."
  level: Players with equal ratings are placed by their games with each other.
  thin:
    one: "{names} leads after fewer than half the usual number of games, so take that place with caution."
    other: "{names} lead after fewer than half the usual number of games, so take those places with caution."

step:
  heading: Step {number}. {title}
  unbeaten: The unbeaten
  unbeaten_how: Each unbeaten player gets one part, and the beaten share one more if they have games with each other. The rule then applies again among them.
  dropped:
    one: "{names} only lost to these players and gets 0."
    other: "{names} only lost to these players and get 0."
  remaining: That leaves {amount} for {names}. From here on, only their games with each other count.
  flow: The groups' shares
  flow_how: The {count} players start with {start} each, and rating flows from losers to winners until it all rests in the top groups.
  flow_through: T is all that passes through a player outside those groups. It is handed on in proportion to the losses, and the player keeps 0.
  group: The group of {names}, on its own games.
  losses: Losses
  losses_how: Add up each column.
  equations: Equations
  equations_how: Losses × own rating = wins × the ratings of the beaten.
  normalisation: Normalisation
  normalisation_how: The last equation follows from the others, so the total of {total} takes its place.
  cleared: "Multiplied to clear fractions: {rows}."
  elimination: Gaussian elimination
  elimination_how: Remove the unknowns one by one, keeping to whole numbers.
  eliminate: Eliminate {symbol}
  back: Back-substitution
  too_large: Solution
  too_large_how: Elimination is shown for up to {limit} players. With {count} it is too long to read, so here is its exact result.
  check: Check (in exact fractions)
  check_large: Check
  check_large_how: "The equations of {count} players are too many to print. Each says that losses × own rating = wins × the ratings of the beaten, and these ratings satisfy them to {digits} digits."

weakness:
  title: Weakness rating · total {total}
  about: "The same calculation with wins and losses exchanged: a loss to a weak player costs more. The weakest comes first."
  joint: Joint rating
  joint_about: √(R / weakness). Above 1, strength outweighs weakness.
  column: Weak
  no_joint: A dash means that one of the two ratings is 0, so they cannot be joined.
  unbeaten: The winless
  unbeaten_how: Each player without a win gets one part, and the others share one more if they have games with each other. The rule then applies again among them.
  dropped:
    one: "{names} only beat these players and gets 0."
    other: "{names} only beat these players and get 0."
  flow_how: The {count} players start with {start} each, and weakness flows from winners to losers until it all rests in the bottom groups.
  flow_through: T is all that passes through a player outside those groups. It is handed on in proportion to the wins, and the player keeps 0.
  losses: Wins
  losses_how: Add up each row. Here L stands for wins.
  equations_how: Wins × own weakness = losses × the weakness of the winners.
  check_large_how: "The equations of {count} players are too many to print. These ratings satisfy them to {digits} digits."

why:
  title: Why {name} has {rating}
  choose: Whose rating shall I explain? To compare two players, send /why with both names.
  rule: Each win brings the rating of the player beaten, and the sum is divided by the losses.
  by_opponent: "Win by win:"
  worthless: Wins over {names} add nothing, because a win is worth the beaten player's rating, here 0.
  losses_set_aside: Losses to unbeaten players are not in the equation, because the rule rates those players separately.
  own_group: This holds within the player's own group. The table cannot compare the groups.
  zero: "{name} only took points off {names}. A win is worth the beaten player's rating, and here that is 0."
  unbeaten: "{name} has no losses, so the method's rule gives the rating: {formula}."
  unbeaten_below: "{name} only lost to unbeaten players and is unbeaten among the rest, so the method's rule gives the rating: {formula}."
  unbeaten_equations: "{name} has no losses, so in the bare equations keeps all the rating that flows in."
  above: Why {upper} is above {lower}
  level: "{upper} and {lower} are level"
  counted_wins: Wins that count
  losses: Losses
  worth: A win's worth
  formula: A rating is wins × the average worth of a win ÷ losses.
  despite_points: "{lower} has more points, but points don't say whom they came from or how many games they took."
  same_points: Their points are equal, but points don't say whom they came from or how many games they took.
  more_wins: "{upper} won more."
  fewer_losses: "{upper} lost less."
  stronger: "{upper} beat stronger players."
  chance: "The chance that {first} beats {second}:"
  chance_in_group: "The chance that {first} beats {second}, from the ratings within their own group:"
  no_chance: The table can't tell the chance that {first} beats {second}, because chains of wins don't link them both ways.

whatif:
  title: What if
  columns: "Place and rating, before → after:"
  moved: Places change for {names}. Nothing was saved.
  same: No place changes. Nothing was saved.

check:
  title: Checking an answer
  right: "The answer is right: every equation holds to the precision typed."
  near: "The answer is close: every equation holds to the precision typed, but the figures marked ✗ are not what the exact ones round to."
  other_total: The proportions are right, but the ratings add up to a different total.
  failed:
    one: "The answer is wrong: {count} of the {all} conditions fails."
    other: "The answer is wrong: {count} of the {all} conditions fail."
  given: Given
  exact: Right
  how: "Both sides of each equation, with the given figures:"
  off_by: off by {amount}
  by_rule: by the rules
  sum: sum
  total: needed

compare:
  title: Places by three methods
  about: Points count the wins. Sonneborn-Berger weighs each win by the opponent's points. The E-rating weighs it by the opponent's own E-rating, and counts the losses too.

card:
  footer: Column n is the nth row. A cell holds the row's wins; green means that the row did better.
  top: The first {count} places.

chart:
  rounds: E-rating after each round
  round: Round
  player: "{name}: Elo in this chat"
  game: Games played

elo:
  title: "New rating: {rating} ({change})"
  win: Win
  draw: Draw
  loss: Loss
  actual: "{outcome} against {opponent}: the actual score is {score}."
  expected: "Expected score:"
  expected_fide: "Expected score, from FIDE's table for the gap D:"
  expected_limited: "Expected score, from FIDE's table; a gap of more than 400 counts as 400:"
  gap_not_rated: "FIDE does not rate this game in rapid or blitz: the gap is 600 or more and a player is above 2600."
  change: "Change = K × (actual − expected):"
  outcomes_title: "{rating} against {opponent}"
  outcomes_how: The change is K × (actual − expected), where the actual score is 1, ½ or 0.
  event_classic: Expected = 1 / (1 + 10^((opponent − own)/400)). Ratings stay fixed through the event.
  event_fide: Expected scores come from FIDE's table. Ratings stay fixed through the event.
  limited: "* A gap of more than 400 counts as 400."
  left_out: "Game {game} is not counted: {reason}."
  forfeit: a forfeit
  unrated: the opponent is unrated
  not_rated: the gap is 600 or more and a player is above 2600
  nothing_counted: No game counts for rating, so it stays as it was.
  performance: "Performance: {rating}. The opponents average {average}, and a score of {percent}% stands for {difference}."
  why_small: "Elo pays for surprise, and there was little: {percent}% of the point was expected and {scored}% was scored."
  why_gain: "Elo pays for surprise, not for the result's name: only {percent}% of the point was expected and {scored}% was scored, so the rating rises."
  why_drop: "Elo pays for surprise, not for the result's name: {percent}% of the point was expected and only {scored}% was scored, so the rating falls."
  why_as_expected: "Elo pays for surprise, and there was little: {expected} was expected and {score} was scored."
  why_above: "Elo pays for surprise: {expected} was expected and {score} was scored, so the rating rises."
  why_below: "Elo pays for surprise: {expected} was expected and {score} was scored, so the rating falls."
  k_default: K = {k}, the usual value at this rating.
  k_given: K = {k}.
  k_remembered: K = {k}, as you chose earlier.
  k_capped: K × games may not exceed 700, so {used} is used instead of {k}.
  rules_classic: Classic formula
  rules_fide: FIDE rules
  rules_fide_rapid: FIDE rapid rules
  rules_fide_blitz: FIDE blitz rules
  by_fide: FIDE's rules give {rating} ({change}).
  by_formula: The classic formula gives {rating} ({change}).
  differs_table: FIDE takes the expected score from a table, which differs slightly from the formula.
  differs_limit: FIDE counts a gap of more than 400 as 400.
  differs_k: FIDE lowers K when K × games exceeds 700.
  differs_unrated: In rapid and blitz, FIDE does not rate a game with a gap of 600 or more if a player is above 2600.
  below_floor: Below {floor}, a player is listed as unrated.
  first_title: "First FIDE rating: {rating}"
  first_how:
    one: "{score} out of {count} game, plus the two imaginary draws against 1800 that FIDE adds. Ra is the opponents' average, and dp comes from FIDE's table for the score p."
    other: "{score} out of {count} games, plus the two imaginary draws against 1800 that FIDE adds. Ra is the opponents' average, and dp comes from FIDE's table for the score p."
  first_capped: A first rating is at most {top}.
  first_too_few: "This is only an estimate: FIDE needs at least {needed} games against rated opponents."
  first_no_points: FIDE disregards a first event with no points, so this rating would not be published.
  first_too_low: A rating below {floor} is not published.
  which_k: "FIDE's K:\n10 if you have ever reached 2400\n40 until the end of the year you turn 18, if below 2300\n40 for your first 30 games\n20 otherwise"
  ask: Send your rating, then each opponent's rating and your result.
  table_title: Elo changes
  table_k: K = {k}.
  table_default_k: K = 20, or 10 from 2400.
  table_about: Only games played between rated players count.

example:
  table: |-
    A B C
    A X 2 1
    B 1 X 3
    C 2 1 X
  crosstable: |-
    Anna  X 1 ½
    Boris 0 X 1
    Chloe ½ 0 X
  swiss: |-
    1 Anna  3w1 2b½
    2 Boris 4b1 1w½
    3 Chloe 1b0 4w1
    4 David 2w0 3b0
  games: |-
    Anna - Boris 1-0
    Boris - Chloe ½-½
    Chloe - Anna 1-0
  total: total 4000
  elo: /elo 1600 1900 0.5
  whatif: /whatif B A 1-0
  check: /check 1700 1600 750 950
  result: /result Anna Boris 1-0

hint:
  example: "For example:"
  send_row: You can edit your message, or reply with just the corrected row.

option:
  table: "Table {number}: {names}"
  sheet: Sheet “{name}”
  first_row: "First row: {cells}"
  diagonal_left_out: Yes, rate it
  use_cells: Go on with the cells
  home_and_away: Count both as separate games
  league_points: League points
  win_counts: Numbers of wins
  mirror: {one: "Each pair played {count} game", other: "Each pair played {count} games"}
  blank_is_zero: Empty means no wins
  rate_anyway: Rate it
  same_player: The same player
  different_players: Different players
  the_table: The table
  the_list: The list of games

problem:
  no_table: I found no tournament table here. I read tables of wins, crosstables, Swiss tables and lists of results.
  no_games: The table has no played games yet, so there is nothing to rate.
  not_square: "The table is not square: rows {rows}, columns {columns}. Each player needs one row and one column."
  row_length: "Row {row} has the wrong number of cells: {found} instead of {needed}."
  rows_missing: "The table seems cut off: it has columns for {columns} players, but its rows stop at number {rows} ({row})."
  bad_cell: Row {row} has “{value}”, which I can't read as a result.
  negative: Row {row}, column {column} has {value}. A number of wins cannot be negative; if these are goal differences, send the scores instead.
  number_too_large: Row {row} has {value}, and I only take numbers up to {limit}.
  diagonal_filled: Row {row} has {value} in its own column. Nobody plays themselves, so that cell should be X, 0 or empty.
  diagonal_misplaced: Row {row} has its diagonal mark in column {found} instead of column {needed}. A cell or a row may be out of place.
  glued_digits: The digits in row {row} are run together, and “{digits}” could be {one} or {other}. Please put spaces between the numbers.
  standings_only: These standings only hold totals. For an E-rating I need to know who beat whom.
  cells_disagree: I can't tell which columns hold the results, because no choice agrees with the diagonal, the facing cells and the totals.
  games_disagree: "Row {row} has “{own}” against {column}, but row {column} has “{other}”. These can't be two sides of the same game."
  scores_disagree: "Row {row} has {own} against {column}, but row {column} has {other}. If that is a typo, correct it and send the table again."
  opponent_missing: Row {row} has “{value}”, but there is no player number {number}. The table may be cut off.
  opponent_disagrees: Row {row} has “{value}”, but row {opponent} does not show that game.
  row_total: In row {row} the cells add up to {added}, but its total says {written}.
  column_total: In column {row} the cells add up to {added}, but its total says {written}.
  empty_cell: Row {row} has an empty cell in column {column}. Was it left out by mistake?
  no_diagonal: There are {rows} rows, each one cell short of a square. Is this a table of wins with the diagonal left out?
  half_blank: Only half of the table is filled in, and the cells are not single games. What does the empty half mean?
  league_points: These cells look like league points (3-1-0, or 2 for a win and 1 for a loss), but could be numbers of wins. Which are they?
  several_readings: The table can be read in more than one way. Which is right?
  several_tables: There is more than one table here. Which shall I rate?
  one_table_broken: There seems to be more than one table here, and I can only read one. Shall I rate it?
  several_sheets: The workbook has more than one table. Which shall I rate?
  table_and_list: Here is a table and also a list of games with other players. Which shall I rate?
  few_games:
    one: I see only {count} result here, which is hardly a tournament.
    other: I see only {count} results here, which is hardly a tournament.
  similar_names: "These names differ by one letter: {names}. Is it a typo?"
  bad_line: I can't read the result in “{line}”.
  date_for_score: The spreadsheet has turned the score in “{line}” into a date. Format that column as text and type it again.
  plays_self: "{name} is on both sides of one game. If these are two people, give them different names."
  bad_total: The total must be a number above 0 and at most {limit}, not {value}.
  bad_file: I can't read this file. I take TXT, CSV, TSV, XLSX, XLS, ODS, PGN and TRF.
  file_too_large: The file is larger than my limit of {limit} MB.
  workbook_too_large: The workbook is too large. My limit is {megabytes} MB unpacked and {cells} cells, counting empty ones between the filled.
  too_many_players: That is more than my limit of {limit} players.
  too_many_games: That is more than my limit of {limit} games.
  unknown_player: There is no player called “{name}” here.
  unclear_player: “{name}” could be {names}. Please give the full name.
  whatif_usage: Give two players and a result.
  check_usage: "Give one rating for each player, in the table's order ({count} in all): {names}."
  no_elos: This table has no games between players with Elo ratings.
  no_rounds: This table does not say which games were in which round, so there is no chart.
  elo_incomplete: I need your rating, then each opponent's rating and your result.
  elo_no_result: Game {game}, against {opponent}, has no result.
  elo_bad_score: In game {game}, against {opponent}, “{value}” is not a result. Use 1, ½ or 0, or win, draw or loss.
  elo_bad_rating: “{value}” is not a rating. I take whole numbers from {low} to {high}, or “unrated”.
  elo_bad_opponent: In game {game}, “{value}” is not a rating. I take whole numbers from {low} to {high}, or “unrated”.
  bad_k: K must be a whole number from 1 to {limit}, not “{value}”.
