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
  performance_title: "Performance: {rating}"
  scored: You scored {score} out of {count}.
  scored_against: You scored {score} out of {count} against an average of {average}.
  by_average: This takes every opponent to be of the average rating. Send each one's rating for the exact figure.
  signs: I took + and − for a win and a loss. For a forfeit, write “1 ff” or “0 ff”.
  junior: K is 40 until the end of the year you turn 18, while the rating is below 2300.
  for_opponent: For the opponent, rated {rating}.
  lesson: "The change is K times the gap between the score and what the two ratings predicted. So K is the most that a game can bring, and a likely result brings far less:"
  national_instead: This is not the system that you asked for, whose figure will differ.
  target_title:
    one: "From {rating} to {target}: {count} win"
    other: "From {rating} to {target}: {count} wins"
  target_against: That is with wins in a row over opponents rated {opponent}.
  target_gain: "What a win brings, and how many it takes:"
  target_at_once: The games count as one rating period, in which the rating stays fixed, and the result is rounded.
  target_one_by_one:
    one: If the rating is updated after every game, each win brings less, and it takes {count} win.
    other: If the rating is updated after every game, each win brings less, and it takes {count} wins.
  target_never: If the rating is updated after every game, {limit} wins are not enough.
  table_title: Elo changes
  table_k: K = {k}.
  table_default_k: K = 20, or 10 from 2400.
  table_about: Only games played between rated players count.

problem:
  elo_incomplete: I need your rating, then each opponent's rating and your result.
  elo_no_result: Game {game}, against {opponent}, has no result.
  elo_bad_score: In game {game}, against {opponent}, “{value}” is not a result. Use 1, ½ or 0, or win, draw or loss.
  elo_bad_rating: “{value}” is not a rating. I take whole numbers from {low} to {high}, or “unrated”.
  elo_bad_opponent: In game {game}, “{value}” is not a rating. I take whole numbers from {low} to {high}, or “unrated”.
  elo_bad_total: “{value}” can't be points out of games.
  elo_unmatched: "I can't match the results to the opponents (results: {results}, opponents: {opponents}). Give each opponent's rating with its result."
  elo_needs_each_result: Some of these games are not rated in rapid or blitz, so I need the result of each.
  elo_target_reached: At {rating} you have already reached {target}.
  elo_out_of_reach: Even {limit} wins over opponents rated {opponent} would not bring you to {target}.
  elo_which_game: That was an event of several games. Say which, as in “if I had won the last”, or send it again with the change.
  elo_which_opponent: For that I need a game against one rated opponent. Send the opponent's rating first, then yours and the result.
  elo_card_without_rating: I see the games but not the player's own rating. Send /elo and that rating on the line above them.
  elo_several_periods: These games were played at different ratings of your own. Please send one rating period at a time.
  elo_national: I don't know national, club or online rating systems, each of which has rules of its own. The nearest that I can work out is Elo by FIDE's rules.
  bad_k: K must be a whole number from 1 to {limit}, not “{value}”.
