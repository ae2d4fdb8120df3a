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
  joined: Several tables together
  doubles: Doubles
  races: Finishing orders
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
  byes: {one: "{count} bye not counted", other: "{count} byes not counted"}
  repeated: {one: "{count} copy of a game left out", other: "{count} copies of games left out"}
  taken_back: {one: "{count} result replaced by its correction", other: "{count} results replaced by their corrections"}
  team_totals: {one: "{count} team score not counted as a game", other: "{count} team scores not counted as games"}
  unread:
    one: "{count} unrecognised line left out"
    other: "{count} unrecognised lines left out"
  doubles: each winner gets half a win over each loser
  races: everybody beats all who finished behind
  shoot_outs_decide: shoot-outs decide their matches
  shoot_outs_drawn: matches that went to a shoot-out count as draws
  matches: each match counts as one game
  goals: each goal or set counts as a win
  corrected: {one: "row {names} corrected", other: "rows {names} corrected"}

left_out:
  title: Left out of the rating
  nothing: Nothing was left out.
  forfeits: Forfeits
  unplayed: Games not played
  byes: Byes
  against_self: Games with the same name on both sides
  repeated: Games that stand twice
  taken_back: Results that were corrected
  team_totals: Team scores
  lines_outside: Results outside the table
  unread: Unrecognised lines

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
  predict: /predict A B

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
  one_game_each: One game, 2-1-0
  two_games_each: Two games
  win_counts: Numbers of wins
  mirror: {one: "Each pair played {count} game", other: "Each pair played {count} games"}
  blank_is_zero: Empty means no wins
  rate_anyway: Rate it
  same_player: The same player
  different_players: Different players
  is_a_name: “{name}” is the name
  most_wins: The most points
  least_wins: The fewest points
  one_match: The score of one match
  all_together: All together
  leave_out: Leave such lines out
  score: "{first}-{second}"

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
  points_in_games: This looks like games of several players, with each one's points. Who wins a game?
  won_and_lost: Is each cell the numbers of games won and lost, or the score of one match?
  several_readings: The table can be read in more than one way. Which is right?
  several_tables: There is more than one table here. Which shall I rate?
  one_table_broken: There seems to be more than one table here, and I can only read one. Shall I rate it?
  several_sheets: The workbook has more than one table. Which shall I rate?
  few_games:
    one: I see only {count} result here, which is hardly a tournament.
    other: I see only {count} results here, which is hardly a tournament.
  similar_names: "These names are very alike: {names}. Do they mean the same player?"
  bad_line: I can't read the result in “{line}”.
  names_run_together: I can't tell where one name ends and the other begins in “{line}”. Please put a dash between them, or send the table as a file.
  no_result_column: I see the two columns of players, but no column with results that I can read.
  one_side_only: Only one side of each game is named, in the column “{column}”. Please add a column with the other player.
  date_for_score: The spreadsheet has turned the scores into dates, and nothing shows which number came first. What score is {value}?
  plays_self: "{name} is on both sides of one game. If these are two people, give them different names."
  bad_total: The total must be a number above 0 and at most {limit}, not {value}.
  bad_file: I can't read this file. I take text, CSV, XLSX, XLS, ODS, DOCX, PDF, web pages, wiki markup, PGN and TRF.
  bad_encoding: Some characters of this file came out unreadable, as in “{value}”. Please save it as UTF-8 and send it again.
  too_many_pages: The PDF is longer than my limit of {limit} pages.
  file_too_large: The file is larger than my limit of {limit} MB.
  workbook_too_large: The file holds too much. My limit is {megabytes} MB unpacked and {cells} cells, counting empty ones between the filled.
  too_many_players: That is more than my limit of {limit} players.
  too_many_games: That is more than my limit of {limit} games.
  unknown_player: There is no player called “{name}” here.
  unclear_player: "“{name}” fits {names}. Please give the full name."
  whatif_usage: Give two players and a result.
  check_usage: "Give one rating for each player, in the table's order ({count} in all): {names}."
  no_elos: This table has no games between players with Elo ratings.
  no_rounds: This table gives neither the rounds nor the dates of its games, so there is no chart.
  predict_usage: Give two different players.
  no_race: I see no unfinished round robin here, so give two players. If it is one, send /predict single or /predict double to say how often each pair meets.
  no_dates: These games are not spread over known dates, so there is no chart by date. Try /chart.
