problem:
  pair_usage: "Name the two players, the one with White first: /pair Anna Boris. Where partners change, name two partners or both pairs."
  bye_usage: "Give the player and the points: /bye Anna ½, /bye Anna 0 rounds 2 and 3, or /bye Anna cancel"
  playoff_usage: "Say how many go on, as in /playoff 4, or name them in seeding order: /playoff Anna, Boris, Chloe"
  one_round_at_a_time: Please name one round at a time.
  no_byes_here: This format has no byes on request. A game can be played later, or recorded as a forfeit with +:-.
  rest_brings_nothing: Every round off is worth the same here. Send /bye with the name alone.
  has_withdrawn: "{name} has withdrawn. Bring them back with /add first."
  already_played: "Game {number} stands in the way: {game}. Take it back first with /undo {number}."
  no_such_round: There is no round {number}. See /round.
  round_is_past: Round {number} is over and later games are paired, so it can't be changed. Its results can still be corrected.
  nothing_to_cancel: Round {number} has no results, and its pairings follow from the schedule, so there is nothing to cancel.
  no_game_left: "{names} have no game left to play against each other."
  meet_in_round: "{names} meet in round {number}, which can't change places with that one. They may play at any time, and the game will count there."
  not_in_the_draw: "Only the first round's draw can be changed, and each of its matches needs a player: two who both have a bye can't be paired."
  stage_unfinished:
    one: A playoff follows a finished stage, and {count} game still has no result. See /round.
    other: A playoff follows a finished stage, and {count} games still have no result. See /round.
  too_few_for_a_playoff: A playoff needs at least two players who have not withdrawn.
  playoff_in_pairs: This playoff is played in pairs, so it needs an even number of players, and at least four.
  too_many_stages: A tournament can have at most {limit} stages.
  nothing_planned: Nothing like that is fixed for a coming round. To change a round that is already paired, use /pair.

button:
  controls: Arbiter…
  swap_colours: Swap colours
  cancel_round: Cancel round {number}
  leave_it: Leave it
  playoff: Playoff
  top: Top {count}
  top_of_each: Top {count} of each group
  drop_pair: "Drop {what} from round {number}"
  drop_bye: "Drop the bye: {what}, round {number}"
  group_winners: Group winners

arbiter:
  controls_swiss: |-
    /pair Anna Boris — pair these two, Anna with White. It changes this round if neither has played in it, or else fixes the next.
    /pair Anna Boris next round
    /bye Anna ½ or /bye Anna 0 — miss the coming round
    /settings 7 rounds
    /playoff 4 — a knockout of the top four
  controls_schedule: |-
    /pair Anna Boris — bring forward the round in which they meet, Anna with White
    /withdraw Anna — the others keep their schedule
    /playoff — a knockout of the best, once all have played
    To swap colours, tap the board.
  controls_knockout: |-
    /pair Anna Boris — change the draw, so that these two meet in the first round
    /withdraw Anna — her next opponent goes through
    To correct a result, report it again. To swap colours, tap the board.
  controls_partners: |-
    /pair Anna Boris — make them partners
    /pair Anna + Boris - Chloe + David — set a whole court
    /bye Anna — sit out the coming round
    /settings 8 rounds or /settings 2 courts
  planned: "Fixed for round {number}: {what}."
  paired: "Now in round {number}: {what}."
  colours: "Colours swapped in round {number}: {what}."
  unchanged: "Already so in round {number}: {what}."
  also_changed: "Changed with it: {listed}."
  met_before: "Note that {what} met in round {number}."
  plan_dropped: "No longer fixed for round {number}: {what}."
  bye_for_what: "How many points is the bye worth for {names}?"
  cancel_dropped: Cancelling round {number} would drop its pairings, so that it can be paired again.
  cancel_kept: Cancelling round {number} would leave its pairings to be played again.
  cancel_playoff_dropped: Cancelling round {number} would drop the playoff, and return to the stage before it.
  cancelled_dropped: Round {number} is cancelled. /round has the button to pair it again.
  cancelled_kept: The results of round {number} are taken back, and its games are to be played again.
  cancelled_playoff_dropped: The playoff, from round {number}, is cancelled. /playoff draws a new one.
  would_correct: "Game {number} would become {game}."
  would_undo: "Game {number} would be taken back: {game}."
  would_take_back:
    one: "That undoes {count} game:"
    other: "That undoes {count} games:"
  playoff_redrawn: That changes the seeding, so the playoff would be drawn again.
  playoff_dropped: Its stage would no longer be finished, so the playoff would be dropped. A corrected result can simply be reported instead.
  playoff_offer: "Who goes on to the playoff of “{name}”? Tap a number to draw it, or name the players in seeding order: /playoff Anna, Boris, Chloe"
  playoff_begun: "The playoff is drawn. In seeding order: {listed}."
  level_at_the_cut: "No tie-break parts {inside} and {outside}. {inside} got in by having entered first."
  choose_by_name: To decide otherwise, send /round cancel and then /playoff with the names.
