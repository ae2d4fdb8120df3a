word:
  and_more: "{listed} and {count} more"
  language: English

count:
  players: {one: "{count} player", other: "{count} players"}
  games: {one: "{count} game", other: "{count} games"}
  matches: {one: "{count} match", other: "{count} matches"}
  races: {one: "{count} race", other: "{count} races"}

column:
  rating: Rating
  points: Points
  elo: Elo
  opponent: Opp.
  score: Pts
  expected: Exp.
  change: ±
  performance: Perf
  short_points: Pts
  games: G
  e_rating: E-rating
  buchholz: BH1
  encounter: DE
  wins: W
  short_berger: SB
  place: "#"
  name: Name
  steadied: Steady
  won: Won
  lost: Lost
  record_wins: W
  record_draws: D
  record_losses: L
  before: Before
  after: After
  left: Left
  chance: Chance
  places: Places
  strongest: Best
  beaten: Beaten
  product: Wins·R
  brings: Brings
  result: Result

rating:
  title: E-rating · total {total}
  fractions: "In exact fractions:"
  legend: Symbols
  table: Wins (row beat column)
  in_picture: The table is too wide for a phone, so it comes as a picture.
  steadied_title: Steadied rating · total {total}
  continued: The table, continued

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
    one: "{names} has a rating of 0: nothing was won from anybody rated above 0, and wins over players rated 0 are worth nothing."
    other: "{names} have a rating of 0: none of them took anything off anybody rated above 0, and wins over players rated 0 are worth nothing."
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
  cleared: "To clear fractions, multiply by {factor}: {rows}."
  elimination: Gaussian elimination
  elimination_how: Remove the unknowns one by one, keeping to whole numbers.
  eliminate: Eliminate {symbol}
  back: Back-substitution
  too_large: Solution
  too_large_how: Elimination is shown for up to {limit} players. With {count} it is too long to read, so here is its result.
  check: Check
  check_large_how: "The equations of {count} players are too many to print. Each says that losses × own rating = wins × the ratings of the beaten, and these ratings satisfy them to {digits} digits."
  steadying: Steadying
  steadying_how: "Everybody gets {draws} imaginary draws, spread evenly over the others. So every cell of the table gains this much:"
  swap: Equation ({row}) has no {symbol} to eliminate with, so it changes places with ({other}), which has.
  check_exact: Check (in exact fractions)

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
  title: Why {name} has an E-rating of {rating}
  steadied_title: Why {name} has a steadied rating of {rating}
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
  above: Why {upper} is rated above {lower}
  level: "{upper} and {lower} are level"
  counted_wins: Wins that count
  losses: Losses
  worth: A win's worth
  formula: A rating is wins × the average worth of a win ÷ losses. A draw is half a win and half a loss.
  despite_points: "{lower} has more points, but points don't say whom they came from or how many games they took."
  same_points: Their points are equal, but points don't say whom they came from or how many games they took.
  more_wins: "{upper} took more from the opponents."
  more_that_count: "{upper} has more wins that count."
  not_counted: "Wins of {name} over {names} don't count, as they bring no rating."
  fewer_losses: "{upper} gave away less."
  stronger: "{upper} scored against stronger players."
  imaginary: Steadying
  steadied: The imaginary draws add {added} of a win over each of the others, and {losses} losses.
  with_draws: Wins and losses each include {added} from the imaginary draws.

whatif:
  title: What if
  moved: Places change for {names}. Nothing was saved.
  same: No place changes. Nothing was saved.
  steadied_title: What if (steadied rating)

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
  title: Places by each method
  figures: The figures
  line: "{head} — {about}. First: {names}."
  e_rating: the E-rating
  steadied: the steadied rating, which a few games swing less
  bradley_terry: Bradley–Terry, the strengths that best explain the results, on Elo's scale
  elo: Elo from these games alone, starting at {start} with K = {k}
  points: points, counted {scoring}
  berger: Sonneborn-Berger, which weighs each win by the opponent's score, without forfeits and byes

steadied:
  about: The steadied rating is the E-rating after everybody is given {draws} imaginary draws, so that a few games can't swing it.
  leader: "The steadied rating puts {names} first: it gives everybody {draws} imaginary draws, so a short record with few losses, or one big win, counts for less than in the E-rating."
  zeros: The E-rating is 0 for {names} despite points won, because no chain of wins leads from there to the top; the steadied rating gives everybody {draws} imaginary draws, so every point counts.
  idle:
    one: "{names} has no games, so has the average rating and no place."
    other: "{names} have no games, so have the average rating and no place."

system:
  e_rating: E
  steadied: St
  bradley_terry: BT
  elo: Elo
  points: Pts
  berger: SB

predict:
  title: "Forecast: {first} — {second}"
  win: Win
  draw: Draw
  loss: Loss
  expected: "{name} can expect {score} of a point a game."
  from_games: This rests on all the games here, and is the more cautious the fewer there are.
  with_elo: This rests on the players' Elo ratings and all the games here.

race:
  title: Who will win
  scheduled:
    one: "{count} game is left."
    other: "{count} games are left."
  inferred:
    one: "If this is a round robin in which each pair meets {times}, {count} game is left."
    other: "If this is a round robin in which each pair meets {times}, {count} games are left."
  once: once
  twice: twice
  times: "{count} times"
  or_double: For a double round robin, send /predict double.
  or_single: For a single round robin, send /predict single.
  about: The chance is of ending first on points ({scoring}); a shared first place is divided.

sure:
  title: How sure the order is
  favourite:
    one: The likeliest to be the strongest is {names}, at {chance}.
    other: The likeliest to be the strongest are {names}, at about {chance} each.
  about: Each player's place by true strength is in the range shown with a chance of at least {likely}. “Best” is the chance of being the strongest.
  dot: The dot marks the middle estimate.

card:
  footer: A cell holds the row's wins over the column; green means that the row did better.
  top: The first {count} places.
  by_rating: These places are by rating alone. /table has the tournament's standings.

chart:
  round: Round
  player: "{name}: Elo in this chat"
  game: Games played
  plain: E-rating
  steadied: Steadied rating
  by_round: "{rating} after each round"
  by_date: "{rating} by date"
  by_game: "{rating} game by game"
  date: Days of play
