request:
  left_out: "I didn't use: {listed}."
  quoted: “{words}”
  fractions: In exact fractions.
  undone: The last change is undone.
  undone_change: "Undone: “{change}”"
  reset: All changes are undone.
  restored: "Back in the table: {names}."
  only_a_copy: This is only a calculation; the tournament itself stays as it is.
  by_rating_below: What follows is about the E-rating, which does not decide the tournament's places.
  partly: I only understood part of that, so I have done nothing. Did you mean one of these?
  try: "You can put it like this:"
  which_file: Which file shall I send? CSV and XLSX hold the ratings and the games, PDF and LaTeX the working.
  which_game: Which game shall I take back?
  not_saved: "The chat would send {name}. Add --save and a folder to keep it."
  saved: Saved {name}.
  chat_only: That only works in a chat.

change:
  so_far: "Changed since it was entered:"
  dropped: Without {names}.
  kept: Only {names}, on their games with each other.
  player_added: "{name} is added."
  row_added: "{name} is added. Wins: {won}, losses: {lost}. The cells go in this order: {opponents}."
  row_without_losses: "{name} is added, with {won} wins in all over {opponents}, in that order. You gave no losses, so there are {lost}. To give them, undo this and send “add {name}: wins …, losses …”."
  replaced: "{game} replaces the game that ended {result}."
  added:
    one: "{game} is added to the games played ({count} game)."
    other: "{game} is added to the games played ({count} games)."
  removed: "{game} is removed."
  pair_removed: All games between {first} and {second} are removed.
  cell: "Wins of {winner} over {loser}: {wins} instead of {old}."
  row: The row of {name} is corrected.
  transposed: Rows and columns are swapped, so that wins become losses.
  renamed: "{old} is now {new}."
  total: The ratings add up to {value}.
  percent: In percent of the total.
  average: The average rating is {value}.
  leader: The leader has {value}.
  pinned: "{name} has {value}."
  whole: Rounded to whole numbers.
  decimals: {one: "Rounded to {count} decimal.", other: "Rounded to {count} decimals."}
  overtime: A match won in overtime or a shoot-out counts {win} for the winner and {loss} for the loser.
  count_goals_on: Every goal or set counts as a win.
  count_goals_off: Every match counts as one win.
  steadied_on: By the steadied rating.
  steadied_off: By the plain E-rating.
  equations_on: Without the rule for the unbeaten.
  equations_off: With the rule for the unbeaten.
  shoot_outs_drawn_on: A match that went to a shoot-out counts as a draw.
  shoot_outs_drawn_off: A shoot-out decides its match.

standing:
  title: Places by rating
  place: "Place {place} of {all} by rating: {names}"
  points: "Points ({scoring}): {listed}."

meetings:
  title: "{first} against {second}"
  none: They have not played each other.
  wins: "Wins: {won} to {lost}. A draw is half a win for each."
  results: "Results: {listed}."

opponents:
  title: "{name} against each opponent"
  score: Score
  about: The wins of {name} come first, then the losses. A draw is half a win for each.

points:
  title: Points ({scoring})
  about: Equal points share a place. E is the place by E-rating.

history:
  round: Round
  date: Date
  game: Game
  after_round: Ratings after round {step}
  after_date: Ratings on {step}
  after_game: Ratings after game {step}
  about: Each column rates the games played up to then.
  no_rounds: The table gives no rounds, so this goes game by game, in the order of the list.
  thinned: There are too many steps to list, so these are {count} of them, evenly spaced.

prizes:
  title: A prize fund of {fund}
  title_among: A prize fund of {fund} among the first {count}
  column: Prize
  how: "Each prize is the fund × own rating / the sum of the ratings. {name}: {formula}."
  how_points: "Each prize is the fund × own points / the sum of the points. {name}: {formula}."
  rounded: The largest remainders are rounded up and the rest down, so the prizes add up to exactly {fund}.

elo_scale:
  title: On Elo's scale, average {average}
  how: "Elo = 400·lg(R), moved so that the average is {average}: a rating 10 times as high is 400 points more. Only the gaps mean anything, and these are not official ratings."
  zeros: A rating of 0 has no place on this scale, so the last column gives the steadied rating's figures.

lesson:
  title: The whole working, with the reason for each step.
  losses: A column holds the wins of all the others over one player, so its sum is that player's losses, L. A draw is half a loss.
  equations: "Every game hands the loser's rating to the winner. The ratings are right when each player gives away as much as they get: on the left is what the losses cost, on the right what the wins bring."
  normalisation: The equations only fix the ratios, since doubling every rating would satisfy them too, and any one of them follows from the others. So the last gives way to the condition on the total, and the terms move to the left.
  elimination: A multiple of one equation is added to a multiple of another so that one unknown cancels, and the result is divided by any common factor. When one unknown is left, it is found and put back into the equations above.
  first_line: "The first such line, column by column:"
  too_large: The system is solved exactly, in fractions, by the same elimination as a small one.
  unbeaten: A player without losses gives nothing away, so the equations alone would hand such a player everything. The method's rule sets their share first.
  flow: No chain of wins leads into some groups from outside, so the equations don't say how the total is divided between them. The flow from an equal start does.
  steadying: Imaginary draws link everybody to everybody, so that a few games cannot swing the ratings. The steps that follow are the usual ones.
  check: The ratings found are put back into each equation. Both sides are compared in exact fractions, and only shown rounded.

origin:
  title: Where {value} comes from
  total: It is the total that the ratings add up to. It only sets the scale, and you can ask for another.
  losses: "The losses of {name}, which is the sum of that column: {formula}."
  wins: "The wins of {name}, which is the sum of that row: {formula}."
  cell: "It stands in the table: the wins of {winner} over {loser}."
  factor: "It is a factor, chosen so that {symbol} cancels in equation ({row}):"
  coefficient: "It comes out when {symbol} is eliminated from equation ({row}):"
  divisor: "It is the common factor by which equation ({row}) is divided once {symbol} is eliminated:"
  right_side: right

verify:
  title: Worked out again, and checked
  holds: "These ratings, put back into the equations:"
  by_rule: No equations are needed here, as the method's rules give every rating.
  misread: If you expected other figures, compare the table of wins with yours. You can correct it in words, or send me your own ratings to check.

matrix:
  title: The system in matrix form
  how: "M·R = b. Each row but the last has a player's losses on the diagonal and the wins, negated, beside it. The last row is the condition on the total."
  too_wide: The matrix is too wide for a phone. The PDF has it.

check:
  some_right: Right, to the precision typed.
  some_wrong: The figures marked ✗ are wrong.

compare:
  no_elo: Elo proper needs the games in their order, and this table only has counts. BT is the nearest thing, and is on Elo's scale.

sheet:
  ratings: Ratings
  games: Games
  wins: Wins
  rating_columns: Place,Name,Rating,Won,Lost,Exact
  game_columns: Round,Date,Player 1,Player 2,Result
  pair_columns: Player 1,Player 2,Wins 1,Wins 2
  overtime: OT
  shoot_out: SO

say:
  leave_alone: All right, I am leaving it as it is.
  thanks: You're welcome! Ask anything else about the table, or send another.
  next_table: Go ahead and paste it, or send it as a file.
  ask_prizes: How large is the fund? Send, for example, “split a prize fund of 1000”.
  method_described: That sounds like the E-rating, and it is just what I work out, in exact fractions and with every step shown. Send the table.
  about_e_rating: |-
    The E-rating is Eugene Potemkin's way to rate one tournament from its results alone. A win is worth the rating of the player beaten, so whom you beat matters as much as how often.

    For each player, losses × own rating = wins × the ratings of the beaten. The ratings add up to 5000, and I solve that system exactly. It has nothing to do with Elo.
  about_elo: |-
    Elo predicts a score from the gap between two ratings: E = 1 / (1 + 10^((opponent − own)/400)). After the game the rating moves by K × (actual − E), where a win is 1, a draw ½ and a loss 0, and K is usually 20.

    So it pays for surprise: at 1600, a draw with a 1900 brings +7. Tell me your game, such as “I'm 1600 and drew a 1900”.
  about_k: |-
    K sets how fast an Elo rating moves: the change is K × (actual − expected). FIDE's K is
    10 if you have ever reached 2400,
    40 until the end of the year you turn 18, if below 2300,
    40 for your first 30 games,
    20 otherwise.
  about_performance: A performance is the rating at which your score would have been just the expected one. FIDE takes the opponents' average and adds an amount for the percentage scored. Try “performance 5.5/9 against an average of 1920”.
  about_pagerank: |-
    They are close relatives. The E-rating is the stationary state of a Markov chain in which rating flows from each loser to the winners, so it is an eigenvector, for the eigenvalue 1, of the table of wins with each row divided by that player's losses.

    PageRank differs in two ways: it adds random jumps (damping), and it does not divide a player's score by their losses. The steadied rating's imaginary draws are much like damping.
  about_difference: |-
    Elo is a running rating: it starts from earlier figures, moves after each game, and depends on the order of the games.

    The E-rating rates one tournament at once. Everybody starts unknown, the order doesn't matter, and a win is worth the rating of the player beaten. Its ratios mean something, where Elo's gaps do.
  about_steadied: The steadied rating is the E-rating after everybody is given 4 imaginary draws, spread over the others. It keeps a short record or one big win from swinging the table, and tends to the E-rating as games add up.
  about_weakness: "The weakness rating, or anti-rating, is the E-rating with wins and losses exchanged: a loss to a weak player costs more. Send a table with the word “weakness” above it, or ask once I have rated it."
  about_tiebreak: Sonneborn-Berger adds up the points of the opponents you beat and half the points of those you drew with. Like the E-rating it rewards wins over the strong, but it looks only one step deep.
  about_total: The equations only fix the ratios of the ratings, so their total is a matter of choice, and 5000 is the method's custom. Ask for another, as in “total 1000”.
  cannot_code: I don't write code. I can send the working as LaTeX, or the ratings and games as a spreadsheet.
  cannot_solver: I can't solve it that way; I only show Gaussian elimination. Any correct method gives the same ratings, and I can put them back into the equations to prove it.
  cannot_national: I don't know national, club or online rating systems, each of which has rules of its own. I can work out Elo by the classic formula or by FIDE's rules, and the E-rating of a table.
  cannot_system: I don't work out that system. I can compare the E-rating with Bradley–Terry, Elo, points and Sonneborn-Berger.
  cannot_language: I only speak English and Russian.
  cannot_file: I can't make that. I can send a PDF, LaTeX, CSV, XLSX, a picture of the results, or a chart by rounds.
  cannot_elsewhere: "I can't do that: I look nothing up and send nothing anywhere. I only calculate from the tables and ratings that you give me."

offer:
  ratings: The ratings
  working: The working
  verify: Check the answer
  whom_to_explain: Explain a rating
  why: Explain
  whatif: What if
  whatif_without: What if without
  predict: Chances in a game
  pair: Chances in a game
  race: Who will win
  check: Check my ratings
  sure: How sure is it?
  standing: Place
  meetings: Their games
  opponents: Results
  compare: Compare methods
  elo_table: Compare with Elo
  elo_scale: On Elo's scale
  points: Points
  weakness: Weakness rating
  by_round: Round by round
  step: Explain step
  origin: Explain the number
  prizes: Split a prize fund
  fractions: Fractions
  decimals: Decimals
  total: Another total
  average: Average rating
  percent: In percent
  by_goals: Count goals or sets
  steadied: By steadied rating
  overtime: Weigh overtime
  drop_player: Without
  add_player: Add
  add_game: Add a game
  result: Enter a result
  correct: Correct
  remove_game: Remove a game
  rename: Rename
  transpose: Swap rows and columns
  undo: Undo the last change
  as_extra: No, it is another game
  as_correction: No, it is a correction
  pdf: PDF
  latex: LaTeX
  picture: Picture
  chart: Chart
  csv: CSV
  xlsx: XLSX
  export: Export
  english: English
  russian: Русский
  example: Try an example
  help: What I can do
  about_e_rating: What is the E-rating?
  about_elo: How does Elo work?
  club_table: Standings
  club_games: Games
  club_players: Players
  club_round: Pairings
  club_ladder: Ladder
  club_undo: Take back the last game
  club_add: Add to the tournament
  club_join: Join
  club_withdraw: Withdraw from the tournament
  club_rename: Rename
  club_merge: Merge
  club_finish: Finish the tournament
  club_remove: Withdraw from the tournament
  club_cancel_round: Cancel the round
  club_bye: Give a bye
  club_playoff: Start the playoff
  club_bracket: Bracket
  club_new: Start a tournament

button:
  keep: Keep this change
  undo_change: Undo
  csv: CSV
  xlsx: XLSX
  tex: LaTeX

problem:
  not_understood: "I am not sure what you mean, so I have done nothing. The nearest that I can do: {nearest}."
  nothing_to_undo: The table is as it was entered, so there is nothing to undo.
  too_many_changes: That is more than my limit of {limit} changes to one table. Please send the table anew.
  too_many_at_once: I add at most {limit} games with one score at once.
  too_many_decimals: I show at most {limit} decimals. For more, ask for fractions.
  too_few_left: That would leave fewer than two players.
  player_exists: There is already a player called {name}.
  new_row_length: "Give the wins of {name} over each of the others, and then the losses, in this order ({count} numbers each): {names}."
  no_single_games: This table only has counts of wins, so it has no last game. Name the two players.
  no_game_to_remove: I see no such game between {first} and {second}.
  no_game_in_round: "{name} has no game in round {number}."
  which_result: That says what the result was not, which leaves two open, so I have changed nothing. Name the one that you mean, as in “what if A drew with B?”
  not_dropped: "{name} is in the table already."
  which_cell: "I can't tell which cell is meant by {value}. Name its two players, as in “A against B should be 10”."
  zero_rating: "{name} has a rating of 0, and no scale can change that."
  no_overtime: No match here is marked as won in overtime or a shoot-out. Mark them as in “3:2 OT”.
  overtime_usage: Give the winner's share of a match that went to overtime, as in “an overtime win is 2/3”.
  no_such_place: "There is no place {place}: the number of players with games is {count}."
  no_such_step: "There is no such step in this working. Its last is step {count}."
  no_steps: A table this large is solved by iteration, so it has no steps to show.
  no_such_figure: I don't see {value} in the table or in the working.
  no_matrix_form: I write out the matrix where equations are needed and there are at most {limit} players.
  no_rounds_to_list: This table doesn't say in which round each game was played, so I can't go by rounds. Send the games as a list, under “Round 1”, “Round 2” and so on.
  no_such_round: There are no games up to round {number}, or no such round. The last is round {last}.
