# What a sentence asks for, by the concepts of its words (en.yaml, ru.yaml). The first intent that fits takes its
# words, and the rest of the sentence is tried on the others.
#
# when:    patterns, separated by commas. A pattern needs all its terms, in any order: `a/b` is either, `-a` is absent,
#          `a*2` is two different ones,
#          and `a+b` is a negation right before `b`. Capitals are no words: PLAYER, STRANGER (a name that is not in the table),
#          UNKNOWN (any word that is not listed), NUMBER, ORDINAL, SCORE, SCORING (3-1-0), DASH, QUESTION (the mark); TABLE, CLUB, PAIRED (it has pairings) and CHANGED (the table has changes) tell what the chat is doing.
# takes:   other concepts that belong to the request.
# implies: intents that add nothing when they stand beside this one.
# weak:    the intent rests on little, so it holds only among at most this many unknown words.
# say:     the intent is answered by the message `say.<its name>`, and these intents are offered beside it.
# command: the intent is this command. `changes` marks one that must be unmistakable.
# asks:    two meanings hold, so the intent is only offered.
# Any other intent has a builder in bot/requests.

# Concepts that any request may hold, and those that change its meaning and so must be accounted for.
neutral: >-
  filler wish we into_account they consequence idle_why own_start me_object in_return pronoun me show calculate again rating e_rating table standings player game value method and then or to from by
  between over than what define how work future let each now thanks praise hello only convert right more unreal 
  QUESTION DASH STOP COMMA COLON EQUALS PLUS SIGN
binding: PLAYER NUMBER SCORE SCORING not without suppose how_many remove add equally
# Those that make a line beside a table a request even without a verb that asks.
beside: >-
  weakness prize money average percent fraction whole decimal rounding PLACES transpose row column overtime shoot_out steadied
  pdf latex csv xlsx picture chart without SCORING scale point_scale goal english russian elo let sure
# A long text with most of these describes the method.
of_the_method: e_rating rating equation beats loses total column normalisation_step elimination_step step method working multiply points scale

intents:
  # What the bot does not do
  cannot_code:
    when: code -elo -latex -mine -csv -NUMBER*2, code show -latex -csv -NUMBER*2
    takes: xlsx method explain working file NUMBER other_solver
    say: latex xlsx
  cannot_solver:
    when: other_solver
    takes: working explain check NUMBER step not elimination_step instead instead_of matrix_form compare
    say: working verify
  cannot_national:
    when: national
    takes: elo compare PLAYER NUMBER how_many points scale beats loses draws
    say: compare
  cannot_system:
    when: other_system -CLUB
    takes: compare elo NUMBER PLAYER instead instead_of explain
    say: compare
  cannot_language:
    when: other_language
    takes: translate explain working
    say: english russian
  cannot_file:
    when: other_file -pdf -latex -csv -xlsx
    takes: export file pdf chart picture working
    say: pdf xlsx picture
  leave_alone:
    when: >-
      not+remove/not+swap/not+transpose/not+rename/not+undo/not+take_back/not+leave/not+finish -why -suppose -fraction -decimal -rounding,
      without+swap/without+transpose/without+rename/without+undo/without+take_back/without+finish -why -suppose,
      without+remove -why -suppose -absent
    takes: >-
      not without remove swap transpose rename undo take_back leave finish PLAYER ORDINAL row column instead_of edit games
      round
    say: ""

  # A club's tournament
  club_cancel_round:
    when: CLUB take_back/remove round -PLAYER -suppose -game
    takes: take_back undo remove pairings ORDINAL
    command: undo
    changes: true
  club_bye:
    when: CLUB bye PLAYER -why
    takes: round pairings another more points add
    command: bye
    changes: true
  club_undo:
    when: >-
      CLUB take_back/remove game/value -PLAYER -suppose,
      CLUB take_back/remove ORDINAL -PLAYER -player -suppose -CHANGED,
      CLUB take_back -PLAYER -CHANGED
    takes: take_back undo remove wrong correct games edit not add
    implies: club_add verify
    command: undo
    changes: true
  club_join:
    when: CLUB join -PLAYER -STRANGER -who -not, CLUB add me -PLAYER -STRANGER -SCORE -beats -loses -game
    takes: add join elo
    command: join
    changes: true
  club_rename:
    when: CLUB rename PLAYER/me, CLUB correct PLAYER STRANGER -SCORE -beats
    takes: correct instead_of instead wrong
    command: rename
    changes: true
  club_merge:
    when: CLUB merge PLAYER*2
    command: merge
    changes: true
  club_withdraw:
    when: >-
      CLUB leave PLAYER/STRANGER/me -suppose -again -calculate -SCORE,
      CLUB remove PLAYER/STRANGER/me -PAIRED -suppose -again -calculate -game -rating -SCORE,
      CLUB remove me/table/roster -ORDINAL -suppose -again -calculate -game -rating -SCORE,
      CLUB leave -suppose -calculate -SCORE
    takes: leave remove without beats roster
    command: withdraw
    changes: true
  club_remove:
    when: CLUB PAIRED remove PLAYER -suppose -again -calculate -game -rating -SCORE
    takes: remove
    asks: true
  club_add:
    when: CLUB add/join -SCORE -beats -loses -draws -suppose -who
    takes: add join more elo roster start dependant
    command: add
    changes: true
  club_finish:
    when: CLUB finish -PLAYER -how -who -round -game
    takes: champion standings
    command: finish
    changes: true
  club_new:
    when: >-
      start table -TABLE -explain -how -pdf -picture,
      CLUB start table -season -playoff -pdf -picture -standings
    takes: another more champion
    command: new
    changes: true
  club_bracket:
    when: CLUB bracket
    takes: playoff picture draws
    command: bracket
  club_playoff:
    when: CLUB playoff start/show -PLAYER
    takes: start top
    command: playoff
    changes: true
  club_tiebreaks:
    when: CLUB tiebreak correct/settings
    takes: correct settings
    command: tiebreaks
  club_meetings:
    when: CLUB head_to_head PLAYER -why
    takes: versus
    command: h2h
  club_ladder:
    when: CLUB ladder, CLUB elo -NUMBER -define -how -compare -scale -explain, CLUB month rating/elo
    takes: elo
    command: ladder
  club_season:
    when: CLUB season -start
    takes: points who ORDINAL won_past place
    command: season
  club_round:
    when: >-
      CLUB pairings,
      CLUB round -rating -progress -chart -each -after -rounding -decimal -whole,
      CLUB round NUMBER -rating -after -decimal
    takes: who round ORDINAL start another
    command: round
  club_log:
    when: CLUB audit -PLAYER
    takes: who add edit correct
    command: log
  club_past:
    when: past table -undo/show, CLUB past table, CLUB past
    takes: champion undo games
    weak: 1
    command: past
  club_settings:
    when: CLUB settings
    takes: correct
    command: settings
  club_player:
    when: CLUB profile
    takes: elo
    command: player
  club_games:
    when: >-
      CLUB games -PLAYER -chart -export -csv -xlsx -remove -suppose,
      CLUB game progress/head_to_head -PLAYER
    takes: how_many ORDINAL progress head_to_head who add
    weak: 2
    command: games
  club_players:
    when: CLUB roster -rating -ORDINAL -chance -PLAYER, CLUB how_many player
    takes: how_many who join
    weak: 2
    command: players
  club_table:
    when: >-
      CLUB standings/table/points/place -STRANGER -pdf -picture -chart -export -csv -xlsx -why -explain -compare -sure -chance -weakness -suppose -without -future -working -e_rating -percent -prize,
      CLUB who ORDINAL/won_past/above -future -chance -sure -PLAYER*2,
      CLUB how_many points,
      CLUB rating -e_rating -PLAYER -elo -calculate -compare -pdf -picture -chart -why -explain -percent -weakness -steadied -month -round -NUMBER QUESTION,
      CLUB who how_many -player
    takes: who ORDINAL won_past beats how_many place points above where PLAYER top champion how
    weak: 2
    command: table

  # Short answers
  about_pagerank:
    when: pagerank
    takes: compare above explain not why elo matrix_form scale NUMBER PLAYER
    implies: working
    say: working
  about_difference:
    when: >-
      elo e_rating/method compare/above define/how/what/why/explain/QUESTION -PLAYER -standings -game -unreal -future -elo_like,
      elo compare/above what/how/than/define -PLAYER -standings -table -show -game -unreal -future -elo_like
    takes: explain why not
    implies: working
    say: compare
  about_k:
    when: >-
      k_factor define/what/explain/how/why/how_many -PLAYER -NUMBER -tiebreak -step -standings -chance -table,
      k_factor NUMBER*2 who/what/how -TABLE -prize,
      k_factor NUMBER who/what -TABLE,
      k_factor NUMBER*2 -TABLE -prize
    takes: elo fide how_many explain why who NUMBER gain remove reason
    implies: working
    weak: 3
    say: ""
  elo_help:
    when: elo how_to/help
    takes: how_to help
    command: elo
  about_performance:
    when: performance define/explain/how -NUMBER
    takes: elo
    implies: working
    say: ""
  about_elo:
    when: >-
      elo define/explain/work/invent -NUMBER -PLAYER -scale -compare -again -elo_like -future -unreal,
      elo how calculate -NUMBER -PLAYER,
      elo -TABLE -NUMBER,
      fide method/work -NUMBER -PLAYER -compare
    takes: explain who fide gain why edit correct progress
    implies: working
    say: ""
  about_steadied:
    when: steadied define/explain/work/why, steadied -TABLE
    takes: explain
    implies: working
    say: steadied
  about_weakness:
    when: weakness -TABLE
    takes: explain
    implies: working
    say: ""
  about_tiebreak:
    when: tiebreak define/explain/work -compare
    takes: k_factor
    implies: working
    say: compare
  about_e_rating:
    when: >-
      e_rating define/explain/work/invent -PLAYER -NUMBER -ORDINAL -step -working -weakness -percent,
      e_rating how calculate -PLAYER -ORDINAL -NUMBER,
      method define/work/invent/what -fide -PLAYER -NUMBER -step -working -elimination_step -other_methods -compare -bradley_terry -tiebreak,
      method explain -working -elimination_step -step -NUMBER,
      rating work/invent -PLAYER -ORDINAL,
      e_rating -TABLE -calculate,
      how work -PLAYER -step -NUMBER -elimination_step -normalisation_step,
      meaning rating/value/e_rating/standings -PLAYER -NUMBER -step -weakness -sure
    takes: explain who why invent meaning average
    implies: working
    weak: 4
    say: working
  about_total:
    when: why/whence total -PLAYER
    takes: NUMBER explain
    implies: working
    say: total
  next_table:
    when: >-
      next_one -PLAYER -NUMBER -pdf -picture -chart,
      another/more table -PLAYER -NUMBER -add -goal -CLUB -points -compare
    takes: another more start next_one ORDINAL
    weak: 2
    say: ""
  help:
    when: help -PLAYER -NUMBER, how_to -PLAYER -add -remove -calculate
    takes: how_to
    weak: 1
    command: help

  # Changes
  reset:
    when: reset undo/remove/show/table/value -PLAYER, reset
    takes: undo remove edit
    weak: 2
  overtime:
    when: overtime NUMBER, overtime worth/percent/less, shoot_out NUMBER -SCORE, overtime draws -PLAYER -SCORE
    takes: shoot_out worth beats loses points suppose percent not instead_of add less plain draws ORDINAL whole working
  shoot_outs_drawn:
    when: shoot_out draws -PLAYER, shoot_out without/remove/not -PLAYER
    takes: worth suppose without remove not beats
  shoot_outs_decide:
    when: shoot_out worth/beats -PLAYER -NUMBER
    takes: beats worth
  transpose:
    when: >-
      transpose -weakness -PLAYER*2 -SCORE,
      swap row/column/table -PLAYER -NUMBER -translate,
      row column beats/loses -NUMBER -PLAYER,
      column beats -NUMBER -PLAYER -STRANGER,
      row loses -NUMBER -PLAYER -STRANGER,
      swap beats loses -PLAYER,
      by column instead/calculate -NUMBER -PLAYER
    takes: >-
      swap row column beats loses not correct wrong suppose instead_of instead who cell transpose ORDINAL passive and
  restore_player:
    when: undo PLAYER/pronoun -SCORE -beats -game
    takes: add remove
  predict:
    when: >-
      chance PLAYER*2 -sure -SCORE,
      who beats/future PLAYER*2 future -above -ORDINAL,
      future beats PLAYER*2 QUESTION -above -explain -consequence -suppose -SCORE -unreal -why -NUMBER -more -place -ORDINAL -correct,
      suppose game PLAYER*2 -beats -loses -draws -SCORE -NUMBER -remove -without -not,
      future game PLAYER*2 -SCORE -NUMBER -beats -loses -draws -remove -without -correct,
      chance ORDINAL PLAYER/ORDINAL*2 versus/over/between -champion -place,
      chance STRANGER PLAYER,
      future beats PLAYER*2 -above -explain -suppose -consequence -NUMBER -SCORE -more -why -unreal -add -correct -times how/what/or/wish/sure,
      PLAYER*2 beats QUESTION -above -explain -suppose -consequence -NUMBER -SCORE -more -why -unreal -add -correct -won_past -how_many -who -instead_of -remove -how -what future/COMMA
    takes: >-
      who beats loses draws versus suppose more percent how_many chance another above elsewhere explain head_to_head goal
      points not passive
    implies: race pair
  whatif:
    when: >-
      suppose/unreal PLAYER/ORDINAL/STRANGER beats/loses/draws/SCORE/NUMBER/in_favour -why -prize -check -scale -sure,
      consequence PLAYER beats/loses/draws/SCORE -why -chance,
      future PLAYER*2 beats/loses/draws NUMBER/more/SCORE -why -chance -who -add -above,
      future PLAYER*2 beats/loses/draws -QUESTION -why -chance -who -add -above -explain,
      let/future ORDINAL PLAYER beats/loses/draws -why -chance -who -above -champion,
      let PLAYER*2 beats/loses/draws future -why -chance -who,
      more PLAYER*2 beats/loses/draws QUESTION -who -chance -why -add -above -how_many -wish
    takes: >-
      who ORDINAL place edit correct gain more times suppose add how_many above won_past champion points passive
      consequence another round
    implies: standing race pair verify correct winner how_come
  whatif_without:
    when: suppose without/remove/not PLAYER/ORDINAL -why -beats -loses
    takes: who place edit correct gain suppose without remove not leave won_past consequence absent except
    implies: standing race winner
  rename:
    when: >-
      rename PLAYER -SCORE -beats -who,
      correct/instead PLAYER STRANGER -SCORE -beats -loses -draws -NUMBER -add,
      instead_of+PLAYER STRANGER -SCORE -beats -loses -draws -NUMBER -add -remove -game
    takes: correct instead_of instead not wrong swap rename
  correct_row:
    when: >-
      row PLAYER NUMBER*2 -column -PLAYER*2 -add -whence -why -explain,
      correct/instead PLAYER NUMBER*2 -PLAYER*2 -STRANGER -scale -total,
      row ORDINAL/NUMBER NUMBER*2 correct/instead/let -column -whence -why -explain
    takes: row correct instead wrong times
  remove_game:
    when: >-
      remove/without game/value/beats/loses/draws/SCORE/versus PLAYER*2 -why -instead,
      remove/without/undo PLAYER*2 DASH -why,
      remove/without game ORDINAL -PLAYER -player,
      undo game/SCORE/beats/draws PLAYER*2,
      not game PLAYER*2 -SCORE -NUMBER -beats -loses -draws -why,
      remove/without game/value PLAYER round,
      absent PLAYER*2 -why,
      remove/without game ORDINAL PLAYER
    takes: remove without undo versus not wrong correct games add round consequence head_to_head absent
  undo:
    when: >-
      undo -remove+undo -check -STRANGER -PLAYER -NUMBER -fraction -decimal -plain -english -russian -goal,
      remove edit
    takes: remove edit ORDINAL not wrong correct step leave
    weak: 0
  add_player:
    when: >-
      add/more/join STRANGER -why -chance -suppose,
      add player -PLAYER*2 -SCORE -total -percent,
      add UNKNOWN PLAYER beats/loses/draws/SCORE -suppose,
      add UNKNOWN -PLAYER -SCORE -total -percent -pdf -chart -picture -decimal -game -value
    takes: add more join start another rename row column times who
  correct:
    when: >-
      correct/instead/instead_of/cell/let PLAYER*2 NUMBER/SCORE -more -add -why -check -scale -total -prize -chance -mine,
      correct/instead PLAYER*2 beats/loses/draws -more -add -why -chance,
      row column NUMBER,
      cell NUMBER PLAYER/NUMBER*2,
      instead_of PLAYER*2 beats/loses/draws -why -add -chance -QUESTION,
      PLAYER*2 versus NUMBER -more -add -why -chance
    takes: >-
      correct instead wrong row column cell versus swap times edit mine transpose passive right consequence round who
    implies: verify
  correct_value:
    when: >-
      correct/instead/instead_of NUMBER*2 -PLAYER -row -column -total -average -decimal -prize -scale -ORDINAL -mine
      -check
    takes: correct instead instead_of not cell wrong
    weak: 1
  add_game:
    when: add/more PLAYER*2 SCORE/beats/loses/draws -why -chance -who -how_many -above
    takes: add more times start another games versus passive consequence
  keep_players:
    when: >-
      only/keep PLAYER*2 -why -chance -compare -SCORE -beats -who -remove -above,
      keep/only top NUMBER -prize -split -money -show
    takes: keep only
  drop_player:
    when: >-
      remove/without PLAYER/STRANGER -why -fraction -decimal -rounding,
      remove/without ORDINAL -decimal -step -edit -round
    takes: remove without leave games place consequence absent except

  # Scales
  prizes:
    when: prize NUMBER, split NUMBER -step -SCORE -draws
    takes: split prize money total who how_many suppose points only top place rounding whole percent add beats
  ask_prizes:
    when: prize
    takes: split money who how_many
    say: ""
  elo_scale:
    when: >-
      elo scale -compare,
      elo convert -compare -gain -performance -edit,
      elo average NUMBER,
      elo unreal/future PLAYER/how_many/what -compare -gain,
      elo_like
    takes: scale average convert suppose how_many PLAYER points translate start elo_like compare
  verify_sum:
    when: check/right total -let
    takes: NUMBER
  average:
    when: average NUMBER -why -whence
    takes: scale suppose correct points instead instead_of not
  origin:
    when: >-
      whence NUMBER -step -round,
      whence NUMBER*2,
      why/explain NUMBER -PLAYER -step -equation -ORDINAL -round -decimal -top,
      NUMBER define/what/why/explain equation/step NUMBER*2/ORDINAL -decimal,
      where NUMBER from -PLAYER,
      how NUMBER calculate -PLAYER -step -decimal -total,
      whence NUMBER ORDINAL
    takes: why explain where whence step k_factor working beats loses elimination_step not row equation meaning average
    implies: working step
  decimals:
    when: >-
      decimal NUMBER -place/significant,
      decimal/rounding/to PLACES,
      PLACES,
      rounding NUMBER -after -each -round,
      whole -fraction -not+whole -working,
      decimal without/remove/not/less/more -fraction,
      rounding -round -not+rounding -without+rounding -remove+rounding -fraction,
      round rating/value -each -after -by -NUMBER -ORDINAL -progress -chart,
      decimal NUMBER round
    takes: >-
      rounding round decimal whole without remove not less more keep after exact high fraction add points instead
      instead_of
  total:
    when: total/scale NUMBER -ORDINAL -PLAYER -point_scale -how_many -percent, total NUMBER*2 -PLAYER -ORDINAL
    takes: total scale suppose correct points instead instead_of not swap add
  pin:
    when: >-
      ORDINAL NUMBER let/scale/suppose/over -money -step -round -top/who -game -why -check,
      ORDINAL NUMBER -money -step -round -game -why -check -who -top -decimal -place,
      point_scale NUMBER,
      PLAYER NUMBER let/scale -PLAYER*2 -why -whence -check -mine -QUESTION -beats -loses -how -explain,
      PLAYER NUMBER scale -PLAYER*2,
      top NUMBER let/scale
    takes: scale suppose percent points point_scale place top correct split another
  no_percent:
    when: without+percent/not+percent/remove+percent -NUMBER
    takes: without not remove instead_of
  percent:
    when: percent -chance -beats
    takes: total scale how_many instead instead_of points who
  no_fractions:
    when: without+fraction/remove+fraction/not+fraction/instead_of+fraction, undo decimal/fraction
    takes: undo plain decimal fraction instead instead_of not
  fractions:
    when: >-
      fraction,
      without+rounding/not+rounding/remove+rounding/not+round,
      exact value/rating/show -UNKNOWN -wrong -check -PLAYER -right -why -explain -how
    takes: exact plain not without rounding round decimal instead instead_of keep remove whole
  by_matches:
    when: >-
      without+goal/not+goal/remove+goal/instead_of+goal,
      undo goal,
      by game/beats calculate/again/rating/undo -goal -PLAYER -progress -chart -each -compare
    takes: goal undo beats not without worth games instead instead_of plain
  by_goals:
    when: >-
      goal by/worth/calculate/again/rating/add/instead/instead_of/suppose -how_many -who -PLAYER -why,
      goal -how_many -who -PLAYER -why -NUMBER -what -chart,
      goal not,
      goal into_account -PLAYER
    takes: worth add beats not instead instead_of suppose above points loses games keep value into_account how_many
  plain:
    when: without/remove/not/undo steadied, plain rating/e_rating -compare -points -weakness -elo
    takes: undo steadied plain
  steadied:
    when: steadied -compare
    takes: add swap
  equations:
    when: unbeaten without/remove/not
  unbeaten_rule:
    when: unbeaten undo/add

  # Questions
  check:
    when: >-
      check/mine/right/wrong NUMBER*2 -step -SCORE -beats,
      check/mine/right/wrong/QUESTION PLAYER NUMBER -why -whence -explain -chance -cycles -how -beats -loses -how_many -place -after -round -step,
      PLAYER*2 NUMBER*2 -beats -loses -versus -why
    takes: check mine right wrong not compare correct where who xlsx code above suppose total
    implies: verify working
  step:
    when: >-
      step/equation NUMBER/ORDINAL,
      losses_step/normalisation_step/elimination_step explain/why/whence/define/work/working/how,
      equation PLAYER,
      equation explain/whence/why/how
    takes: >-
      explain why whence working step not where losses_step normalisation_step elimination_step scale loses remove check
      instead instead_of total equation meaning average
    implies: working
  matrix_form:
    when: matrix_form
    takes: working PLAYER
  chart:
    when: chart
    takes: progress round date each after draws PLAYER edit correct picture place games visual
    implies: visual
  by_round:
    when: >-
      round each/after/progress -rounding/decimal,
      round each/after/progress,
      progress rating/standings/place/value -head_to_head,
      round NUMBER/ORDINAL rating/standings/table/who,
      after each game,
      progress -PLAYER*2,
      date each rating,
      round NUMBER only/keep/top -sure -decimal
    takes: >-
      progress round each after rounding date who ORDINAL place won_past edit correct explain not chart instead_of top
      keep
  sure:
    when: sure -wrong/exact, sure how
    takes: >-
      PLAYER ORDINAL above beats why not versus how_many chance who place wrong right compare explain high less only games
      percent NUMBER suppose round
  weakness:
    when: weakness
    takes: explain who ORDINAL PLAYER loses transpose plain compare high add instead
  left_out:
    when: left_out -PLAYER -decimal
    takes: row games why without remove not
    weak: 2
  points_table:
    when: SCORING, points NUMBER beats -PLAYER -overtime, NUMBER normal_win -PLAYER -overtime
    takes: points beats draws loses plain suppose compare worth who ORDINAL place normal_win how_many
    implies: points ratings
  elo_table:
    when: elo compare/gain/edit/correct/by/calculate/future, performance, elo fide
    takes: compare elo gain edit correct versus fide how_many plain who PLAYER suppose points above place
  compare:
    when: >-
      compare points/tiebreak/bradley_terry/other_methods/method/plain/steadied -PLAYER*2 -why,
      tiebreak -why,
      bradley_terry,
      other_methods,
      compare -PLAYER -STRANGER -ORDINAL -above/versus -mine,
      compare standings -PLAYER -mine
    takes: >-
      compare points tiebreak bradley_terry other_methods plain steadied elo versus k_factor place above suppose who
      ORDINAL explain add
  meetings:
    when: >-
      head_to_head PLAYER*2 -why,
      who won_past PLAYER*2 -future -why -above,
      how_many PLAYER*2 beats/loses/game -why -future,
      what value PLAYER*2 game/versus/between/DASH -future -why
    takes: who beats loses won_past versus times how_many draws goal progress
  opponents:
    when: >-
      who PLAYER beats/loses/draws/game -PLAYER*2 -future -why -ORDINAL -suppose -unreal -chance,
      PLAYER games -PLAYER*2 -why -remove -without -add -suppose -future -NUMBER -rating -CLUB
    takes: who beats loses draws won_past games versus how_many
    weak: 1
  why:
    when: >-
      why/whence PLAYER/ORDINAL/STRANGER,
      explain PLAYER/ORDINAL -step,
      PLAYER*2 above/compare*2 -beats -chance,
      PLAYER*2 compare -versus -beats -chance,
      PLAYER ORDINAL above/compare,
      ORDINAL*2 above/compare,
      working PLAYER,
      where PLAYER from,
      PLAYER high,
      idle_why PLAYER ORDINAL -let -place -consequence -who -future,
      what PLAYER above -how_many -consequence -suppose -chance -future
    takes: >-
      why whence explain above high place not beats loses draws points NUMBER SCORE ORDINAL PLAYER who compare versus less
      more how_many working won_past where goal wrong games top unbeaten times passive suppose without champion correct
      instead_of idle_why meaning average
    implies: working verify pair result standing
  race:
    when: chance -PLAYER*2, who future beats/champion/ORDINAL -PLAYER*2, PLAYER future champion, cycles
    takes: who beats champion ORDINAL PLAYER place how_many percent chance cycles double times
    weak: 0
  winner:
    when: who ORDINAL/won_past/top -PLAYER -NUMBER -future
    takes: who won_past beats loses draws place how_many where points top champion above games high suppose consequence
    weak: 1
  how_come:
    when: how PLAYER/ORDINAL -how_many -future
    takes: place ORDINAL beats points high won_past top
    weak: 0
  standing:
    when: >-
      who ORDINAL/won_past/beats/top/loses,
      ORDINAL place/QUESTION/show/what/define/rating,
      top NUMBER,
      top show/who/QUESTION,
      PLAYER rating/e_rating/place/how_many/where/points/standings -SCORE -beats/how_many,
      PLAYER how_many
    takes: who won_past beats loses draws place how_many where points top champion above games high suppose consequence
    weak: 0
  points:
    when: points by/table/standings/plain/who -PLAYER -NUMBER -why, how_many points -PLAYER -NUMBER
    takes: plain who ORDINAL place suppose instead instead_of not how_many
    weak: 2
  verify:
    when: >-
      check -PLAYER*2,
      wrong -PLAYER*2 -me/mine,
      wrong again/check,
      right QUESTION exact/value/calculate/rating
    takes: check wrong right not working exact step undo correct suppose
    weak: 3

  # Files and languages
  latex:
    when: latex
    takes: code working export file step
  pdf:
    when: pdf
    takes: working export file step explain add
  picture:
    when: picture
    takes: export file draws elsewhere split visual
    implies: visual
  csv:
    when: csv
    takes: export file games roster
  xlsx:
    when: xlsx
    takes: export file games roster elsewhere
  trf:
    when: CLUB trf
    takes: export file
  text_file:
    when: text_file
    takes: export file working
  export:
    when: export, file show
    takes: file games roster working
    weak: 2
  language:
    when: english/russian
    takes: translate swap always explain not english russian instead_of
  english:
    when: english
    takes: not explain
  russian:
    when: russian
    takes: not explain

  # What little is left
  cannot_elsewhere:
    when: elsewhere
    takes: PLAYER STRANGER NUMBER ORDINAL who beats chance pdf file export how_many explain round standings points goal
    implies: winner standing export
    say: ratings
  working:
    when: working, explain -PLAYER, how calculate, whence, elimination_step
    takes: explain working whence step more not why less elimination_step above where
    weak: 2
  whom_to_explain:
    when: why
    takes: explain not high standings place
    weak: 0
  bare_check:
    when: NUMBER*2 TABLE -PLAYER -beats
    takes: code right mine compare
    weak: 0
  bare_elo:
    when: elo TABLE
    weak: 0
  visual:
    when: visual
    weak: 1
  bare_prizes:
    when: money NUMBER -translate -money*2
    takes: who how_many
    weak: 0
  bare_origin:
    when: define/what NUMBER -PLAYER -ORDINAL -step
    takes: explain working
    weak: 0
  in_decimals:
    when: decimal -NUMBER
    takes: plain undo instead
    weak: 1
  pair:
    when: PLAYER*2 -beats -loses -draws -SCORE -NUMBER
    takes: versus who
    weak: 0
  respelling:
    when: not+PLAYER -PLAYER*2 -beats -loses -draws -ORDINAL
    takes: not rename correct
    weak: 0
  new_spelling:
    when: PLAYER correct/DASH/EQUALS/SIGN -PLAYER*2 -beats -loses -draws -ORDINAL -NUMBER -SCORE
    takes: correct
    weak: 0
  did_they:
    when: PLAYER*2 beats/loses/draws/game QUESTION -SCORE -future -NUMBER
    takes: versus beats loses draws won_past who
    weak: 0
  result:
    when: PLAYER*2 SCORE/beats/loses/draws -QUESTION -who
    takes: times versus passive won_past
    weak: 0
  one_player:
    when: PLAYER -PLAYER*2 -NUMBER -SCORE -game -future -beats -loses -draws
    weak: 0
  ratings:
    when: >-
      again/calculate/show rating/e_rating/table/standings/value,
      again,
      rating/e_rating/standings/table,
      calculate
    takes: place games roster champion undo
    weak: 0
  thanks:
    when: thanks/praise -QUESTION
    takes: right help
    weak: 4
    say: ""
  example:
    when: example -TABLE
    weak: 1
  hello:
    when: hello
    weak: 0
    command: start
