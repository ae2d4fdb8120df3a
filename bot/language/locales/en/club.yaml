problem:
  no_tournament: No tournament is running here. Start one with /new and a name.
  finished: “{name}” has finished and can't be changed. The organiser can reopen it from /past.
  edited_too_late: That message is not from the tournament now under way, so the edit changes nothing. Please send a new one.
  no_past: No tournament has finished here yet.
  no_results: No games have been reported yet.
  managers_only: Only the organiser and the chat's admins can do that.
  admins_only: Only the chat's admins can do that.
  not_your_game: Game {number} can only be changed by its players, whoever reported it, the organiser and the chat's admins.
  not_your_player: Only {name}, the organiser and the chat's admins can do that.
  not_your_question: That question is for somebody else.
  anonymous: That needs a personal account, not an anonymous admin, a channel or a bot.
  bad_name: “{name}” won't do as a name. It must be more than a number, and at most {limit} characters.
  name_taken: There is already a player called {name}. If they are one person, use /merge.
  already_linked: That account already belongs to {name}. If they are one person, use /merge.
  cannot_merge: "{first} and {second} can't be merged: they have played each other or sat in the same round."
  not_in_tournament: There is no “{name}” in the tournament. Add a new player with /add.
  result_usage: Give both players and the result.
  line_unclear: “{line}” is not counted yet. Send it again once the questions below are answered.
  too_many_lines: Please send at most {limit} results in one message.
  no_such_game: There is no game {number}. See /games.
  already_undone: Game {number} has already been taken back.
  undo_usage: Give the game's number, as in /undo 3, or several, as in /undo 3, 5-7. The numbers are in /games.
  merge_usage: "Give the duplicate, then the player to keep: /merge Sammy = Sam K"
  link_usage: Send /link and a guest's name to say that it is you, or reply with that to the person it is.
  withdraw_usage: Give the player's name, as in /withdraw Anna.
  link_unconfirmed: Your link to {name} has not been confirmed, so only the organiser or an admin can do that.
  join_usage: Send /join alone, or with your Elo, as in /join 1850. Add other people with /add.
  names_unclear: I can't tell where one name ends in “{line}”. Please put a dash between the names.
  paired_again: Those pairings are out of date, so I have counted nothing. Send /round for the current ones.
  whose_words: I can't tell whose words “{line}” are. Please send the result with both names.
  not_a_result: “{line}” doesn't tell of a finished game, so I haven't counted it.
  uneven_score: "{score} doesn't add up to a whole game, so I haven't counted it. A draw is ½-½."
  no_such_board: Round {round} has no board {number}. See /round.
  not_on_a_board: I see no game for {name} in this round. Please give both players and the result.
  column_length: "I can't match these results to the boards (results: {count}, boards waiting: {boards}). Please number them, as in “3. 1-0”."
  left_alone: “{line}” has not changed, so I haven't counted it anew.
  game_kept: "Game {number} still counts: {game}"
  nothing_reported: This message no longer reports a game.
  edited_a_part: That report came as several messages, so I can't follow an edit of one. Use /undo and /result.
  reply_to_old_tournament: You replied to a message of another tournament, so nothing is counted. For a game of “{name}”, use /result.
  too_many_to_undo: Please take back at most {limit} games at once.
  points_for_a_loss: A loss always brings 0 here. Give the points for a win and then for a draw, as in /settings 3 1.
  bad_points: Give the points for a win and for a draw, as in /settings 3 1. They go in halves, a win is at most {limit}, and a draw is worth less.
  two_points_a_pair: Each pair in this table shares 2. Is that one game, with 2 points for a win and 1 for a draw, or two games?
  not_games: These cells are not whole or half wins, so they can't become the games of a tournament.
  not_paired_yet: The first round is not paired yet. The organiser pairs it with /round.
  too_few_players: Pairings need at least two players. Add them with /add.
  round_unfinished:
    one: Round {number} still has {count} game without a result.
    other: Round {number} still has {count} games without a result.
  no_pairing: The Swiss rules allow no further pairing of these players. End the tournament with /finish, or make it a round robin in /settings.
  already_running: “{name}” is still running here. End it with /finish, or give the new tournament another name.
  too_many_running: At most {limit} tournaments can run here at once. End one with /finish.
  uneven_sides: I can't tell who played with whom in “{line}”. Name both pairs, as in Anna + Boris - Chloe + David 21:15.
  not_a_pair: “{name}” is not one of the pairs in this tournament. See /players.
  too_many_names: “{line}” names more than two players. Give each game on a line of its own, and join partners with +.
  same_player: "{name} is named twice in that game."
  score_needed: Every point counts here, so I need the score of {first} — {second}, such as 15:9.
  rename_usage: "Give the old name and the new one: /rename Sam = Sam K. For the tournament itself: /rename tournament = Spring Cup"
  settings_usage: I don't know that setting. Try /settings knockout, /settings 7 rounds, /settings 2 courts or /settings 3 1, or send /settings alone for buttons.
  no_rounds_in_free_play: Free play has no rounds. Choose another format in /settings.
  too_few_for_doubles: Doubles need at least four players. Add them with /add.
  partners_change: Partners change in this format, so players enter one by one, and “{name}” is a pair. For fixed pairs, choose a round robin.
  too_many_rounds: There can be at most {limit} rounds.
  too_many_groups: There can be at most {limit} groups.
  group_too_large: A group can have at most {limit} players. Choose more groups in /settings.
  groups_begun: The groups have begun to play, so they can't be drawn again.
  no_rounds_option: Only a Swiss, an Americano and a Mexicano take a number of rounds. To have everybody meet twice, choose a double round robin.
  no_courts_option: Only an Americano and a Mexicano take a number of courts.
  no_groups_option: "This tournament has no groups. To have some, send /settings groups"
  rounds_paired: Round {number} is already paired, so there can't be fewer rounds than that.
  past_last_round: "Round {number} is the last. To add one, send /settings {more} rounds"
  bracket_closed: The bracket has begun and has no free bye for {name}, so I have added nobody.
  playoff_closed: The playoff has been drawn, so {name} can't be added. To go back to the stage before it, send /round cancel.
  playoff_under_way: That can't be changed once a playoff has been drawn.
  not_together: "{name} are not partners in this round. Please give both pairs and the score."
  one_of_a_pair: "{member} plays in the pair {name}, so nobody is withdrawn yet. For a substitute, send /rename {member} = and the new name."
  no_target_option: Only an Americano and a Mexicano check the points to which games are played.

help:
  club_title: Tournament
  club: |-
    /new NAME — start; reply to a table to go on from it
    /add Anna, Boris — players need no account
    /result Anna Boris 1-0 — edit the message to correct it
    /table — standings

    Formats, by button or in words:
    /new Cup knockout
    /new Open swiss 5 rounds
    /new Padel americano 2 courts

    /round — pairings; tap a result, or reply with “3. 1-0”
    /pair Anna Boris, /bye Anna ½, /playoff
    /predict — who will win a round robin
    /games, /undo 3, /log
    /players, /rename, /merge, /link, /withdraw
    /settings, /tiebreaks, /finish, /past
    /ladder, /season, /player Anna, /h2h Anna Boris
    /export — CSV, Excel, PDF or TRF
    /forget — delete this chat's data

    Swiss pairings are made by Gacrux: www.gacrux.no

button:
  join: Join
  join_anew: No, add me as a new player
  settings: Settings
  pairings: Pairings
  earlier_players: Same players as last time
  same_players: New with these players
  reopen: Reopen
  round: Round {number}
  pair: Pair round {number}
  pair_again: Pair this round again
  rematch: Rematch
  correct: Correct it
  extra_game: Count as an extra game
  add_me: Add me
  count: Count it
  winner: "{name} won"
  drawn: A draw, {score}
  both_absent: Both forfeited, {score}
  undo: Take back game {number}
  dont_count: Don't count
  as_match: 3:1 is one match
  as_sets: 3:1 is four sets
  by_points: Rank by points
  by_rating: Rank by E-rating
  delete: Delete the tournament
  confirm_delete: Delete
  other_formats: Other formats…
  doubles: Fixed pairs
  third_place: A game for third place
  any_number: Auto
  count_wins: Count wins
  count_rallies: Count every point
  retitle: Rename
  run_beside: Run them side by side
  finish_first: Finish “{name}” first
  pair_now: Pair {first} — {second}
  withdraw_pair: Withdraw {name}
  finish_anyway: Finish it anyway
  outside_the_bracket: Count it outside the bracket

format:
  free: Free play
  round_robin: Round robin
  double_round_robin: Double round robin
  swiss: Swiss
  knockout: Knockout
  double_knockout: Double elimination
  groups: Groups and playoff
  americano: Americano
  mexicano: Mexicano

club:
  default_name: Tournament of {date}
  rules: "{format}. A win brings {win} and a draw {draw}; {sets}; {ranking}."
  as_match: 3:1 counts as one match
  as_sets: 3:1 counts as four sets
  by_points: places go by points
  by_rating: places go by E-rating
  players: {one: "{count} player: {listed}", other: "{count} players: {listed}"}
  no_players: No players yet.
  withdrawn: "{name} (withdrawn)"
  guest: "{name} (guest)"
  member_name: "{name}"
  players_hint: |-
    /add NAMES, /withdraw NAME
    /rename OLD = NEW
    /merge DUPLICATE = NAME
    /link NAME ties a guest to your account
  ask_names: Reply with the players' names, separated by commas.
  ask_result: "Reply with the results, one a line:"
  new: "Added: {listed}."
  returned: "Back in: {listed}."
  already_in: "Already in: {listed}."
  is_it_you: "{name}, is one of these you?"
  linked: "{name} is now linked to the account."
  link_needs_manager: "{user} asks to be linked to the player {name}. The organiser or an admin has to confirm that."
  renamed: "{old} is now {name}."
  merged: "{old} has been merged into {name}."
  withdrew:
    one: "{names} has withdrawn. The games played still count."
    other: "{names} have withdrawn. The games played still count."
  recorded: "✓ Game {number}: {game}"
  known: "✓ Game {number} is already recorded: {game}"
  still_counts: "Game {number} is already recorded and still counts: {game}. To take it back, send /undo {number}."
  round_complete: Round {number} is complete.
  choose_below: Choose the result in the message below.
  who_are_you: "{name}, you are not among the players, so “{line}” is not counted yet. Shall I add you, or are you listed under another name?"
  which_result: What does “{line}” mean for {first} — {second}? The game is not counted yet.
  is_it_a_result: "Not counted yet: “{line}”. Shall I record {game}?"
  rated: "Elo updated: {listed}."
  titles_left_out: "Titles are not kept: {listed}."
  half_bye: "{name} has a bye worth a draw"
  proposed: "The new settings would be: {rules}"
  points_would_change:
    one: "The points of {count} player would change:"
    other: "The points of {count} players would change:"
  games_would_move:
    one: "{count} game already played would leave its round."
    other: "{count} games already played would leave their rounds."
  not_taken_over: "Not everything in the table was taken over: {listed}."
  go_ahead: Nothing has changed yet. Go ahead?
  corrected: "✎ Game {number} corrected: {game}"
  undone: "↩ Game {number} taken back: {game}"
  who: Who is “{name}” in “{line}”? The game is not counted yet.
  repeat: "Not counted: {game}. These two already have game {number}: {earlier}. Is this a rematch, or a correction?"
  unpaired: "Not counted: {game}. These two are not paired."
  not_counted: "Not counted: {line}"
  tap_result: "Round {number}: {first} — {second}\nTap the result, or reply with a score. +:- and -:+ are forfeits, and -:- means that neither came."
  game: "{number}. {game}"
  game_void: "{number}. {game} (taken back)"
  games: "{name}: games"
  games_hint: /undo N takes a game back, and /log N shows its history.
  round: "{name}: round {number}"
  round_of: "{name}: round {number} of {last}"
  bye: "{name} has a bye"
  round_done: All the games of this round have been played.
  delete: Delete “{name}” with all its games? That can't be undone.
  deleted: “{name}” has been deleted.
  reopened: “{name}” is open again.
  past: "Past tournaments:"
  knockout_rules: "{format}. Seeds go by Elo, then by the chat's ladder, then by entry. A drawn game is followed by a tie-break game."
  partners_rules: "{format}. Partners change every round, and each player keeps the points that their side scores. Whoever has played fewer games gets half a game's points for each."
  then: " → "
  doubles: fixed pairs
  advance: {one: "the best {count} goes on to a playoff", other: "the best {count} go on to a playoff"}
  advance_from_groups: {one: "{count} goes on from each group", other: "{count} go on from each group"}
  so_many_rounds: {one: "{count} round", other: "{count} rounds"}
  so_many_courts: {one: "{count} court", other: "{count} courts"}
  so_many_groups: {one: "{count} group", other: "{count} groups"}
  so_many_group_size: up to {count} in a group
  with_third_place: with a game for third place
  formats_explained: |-
    Round robin: everybody plays everybody.
    Swiss: a few rounds, each between players with like scores.
    Knockout: one loss and you are out; in double elimination, two.
    Groups and playoff: small round robins, then a knockout of the best.
    Americano: doubles with a new partner every round. In a Mexicano, the standings choose the partners.
    Fixed pairs can play any of the other formats.
  next_steps_singles: |-
    Tap Join, or add anybody: /add Anna, Boris
    Report a game: /result Anna Boris 1-0
  next_steps_pairs: |-
    Add the pairs: /add Anna + Boris, Chloe + David
    Report a game: /result Anna + Boris - Chloe + David 21:15
  next_steps_partners: |-
    Tap Join, or add anybody: /add Anna, Boris
    Report a game: /result Anna + Boris - Chloe + David 15:9
  see_the_round: "Who plays whom: /round"
  settings_hint: "Or in words: /settings swiss 6 rounds, or /settings 3 2 for the points of a win and a draw."
  how_to_retitle: "Send this with the new name at its end:"
  retitle_example: "/rename {name} = "
  retitled: “{old}” is now called “{name}”.
  still_running:
    one: "{names} is still running here. What shall I do?"
    other: "{names} are still running here. What shall I do?"
  starting: Starting the new tournament.
  runs_beside: "Also under way: {names}. A result goes to the tournament in which its players are due to meet. For any other command, reply to a tournament's message or name it: /round {name}"
  which_tournament: Which tournament is that for? To skip this question, put its name after /{command}.
  chosen_tournament: "Tournament: {name}"
  where_played: "Not counted yet:\n{lines}\nWhich tournament was that in?"
  playoff_later: When this stage is over, /playoff draws the knockout, with single or double elimination.
  pairs_hint: This tournament is for pairs, and each name entered plays as one side. A pair is added as /add Anna + Boris.
  pairings_changed: The pairings have changed. See /round.
  may_play_now: Round {number} has room for another game. If it is played, it takes the place of any bye.
  instead_of_a_bye: That game takes the place of the bye in round {number}.
  withdrew_early:
    one: "{names} has withdrawn with fewer than half of the games played. By FIDE's rule those games are rated, but bring nobody any points. The others keep their schedule."
    other: "{names} have withdrawn with fewer than half of their games played. By FIDE's rule those games are rated, but bring nobody any points. The others keep their schedule."
  games_would_be_extras:
    one: "{count} game already played would not count in the bracket. For a knockout after these games, use /playoff instead."
    other: "{count} games already played would not count in the bracket. For a knockout after these games, use /playoff instead."
  match_due: "Next, {stage}: {first} — {second}"
  tiebreak_due: "A tie-break game decides their match ({stage}): {first} — {second}"
  more_due: The other matches are in /round.
  has_won:
    one: "{name} has won the final. /finish ends the tournament."
    other: "{name} have won the final. /finish ends the tournament."
  pair_the_next: The button for the next one is in /round.
  stage_complete: This stage is complete.
  all_played: All the games have been played. /finish ends the tournament, and /playoff adds a knockout.
  no_pairings: Nobody is paired yet.
  group: Group {letter}
  in_group: "{name} plays in group {letter}."
  tiebreak_game: Tie-break
  zero_bye: "{name} has a bye without points"
  sits_out: "{name} sits out"
  goes_through: "{name} goes through without a game"
  go_through: "Through without a game: {listed}"
  resting: "Not playing: {listed}"
  waiting: {one: "Yet to play: {count} game.", other: "Yet to play: {count} games."}
  scores_hint: Reply with a game's number and score, as in “1. 15:9”.
  how_many_names: There are no commas in that list, so nobody is added yet. Who is in it?
  off_target:
    one: "Not counted yet: games here are played to {count} point. Shall I record {game} all the same?"
    other: "Not counted yet: games here are played to {count} points. Shall I record {game} all the same?"
  so_many_target: {one: "to {count} point", other: "to {count} points"}
  outside_the_rounds:
    one: "{count} game fits none of this format's pairings, and counts as an extra game."
    other: "{count} games fit none of this format's pairings, and count as extra games."
  no_winner_yet: “{name}” has no winner yet, because its knockout has not been played to the end.
  left_unplayed:
    one: "{count} game was left unplayed. To play it, tap Reopen."
    other: "{count} games were left unplayed. To play them, tap Reopen."
  court: "Court {number}:"

log:
  title: Who changed what (UTC)
  empty: Nothing is on record.
  started: started “{detail}”
  imported: "took over a table; games: {detail}"
  configured: changed the settings
  finished: finished the tournament
  reopened: reopened the tournament
  entered: added {detail}
  withdrew: withdrew {detail}
  renamed: renamed {detail}
  merged: merged {detail}
  linked: linked {detail} to an account
  rated: set the Elo of {detail}
  paired: paired round {detail}
  recorded: "entered game {number}: {detail}"
  corrected: "corrected game {number}: {detail}"
  undone: "took back game {number}: {detail}"
  playoff: "started a playoff: {detail}"
  fixed_pair: paired {detail}
  bye: gave {detail} a bye
  colours: "swapped the colours: {detail}"
  cancelled: cancelled round {detail}
