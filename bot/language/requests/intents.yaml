# What a sentence asks for, by the concepts of its words (en.yaml, ru.yaml). The first intent that fits takes its
# words, and the rest of the sentence is tried on the others.
#
# when:    patterns, separated by commas. A pattern needs all its terms, in any order: `a/b` is either, `-a` is absent,
#          and `a*2` is two different ones. Capitals are no words: PLAYER, STRANGER (a name that is not in the table),
#          NUMBER, ORDINAL, SCORE, SCORING (3-1-0), DASH, QUESTION (the mark); TABLE, CLUB and CHANGED (the table has changes) tell what the chat is doing.
# takes:   other concepts that belong to the request.
# implies: intents that add nothing when they stand beside this one.
# weak:    the intent rests on little, so it holds only among at most this many unknown words.
# say:     the intent is answered by the message `say.<its name>`, and these intents are offered beside it.
# command: the intent is this command. `changes` marks one that must be unmistakable.
# Any other intent has a builder in bot/requests.

# Concepts that any request may hold, and those that change its meaning and so must be accounted for.
neutral: >-
  filler pronoun me show calculate again rating e_rating table standings player game value method and then or to from by
  between over than what define how work future let each now thanks praise hello only convert right more unreal 
  QUESTION DASH STOP COMMA COLON EQUALS PLUS SIGN
binding: PLAYER NUMBER SCORE SCORING not without suppose how_many remove add
# Those that make a line beside a table a request even without a verb that asks.
beside: >-
  weakness prize money average percent fraction whole decimal rounding PLACES transpose column overtime shoot_out steadied
  pdf latex csv xlsx picture chart without SCORING scale point_scale goal english russian elo let
# A long text with most of these describes the method.
of_the_method: e_rating rating equation beats loses total column normalisation_step elimination_step step method

intents:
  # What the bot does not do
  cannot_code: {when: "code -latex -mine -csv, code show -latex -csv", takes: xlsx method explain working file NUMBER other_solver, say: latex xlsx}
  cannot_solver: {when: other_solver, takes: working explain check NUMBER step not elimination_step instead instead_of matrix_form compare, say: working verify}
  cannot_national: {when: national, takes: elo compare PLAYER NUMBER how_many points scale beats loses draws, say: compare}
  cannot_system: {when: "other_system -CLUB", takes: compare elo NUMBER PLAYER instead instead_of explain, say: compare}
  cannot_language: {when: other_language, takes: translate explain working, say: english russian}
  cannot_file: {when: other_file, takes: export file pdf chart picture working, say: pdf xlsx picture}
  cannot_elsewhere:
    when: elsewhere -prize -picture -PLAYER*2 -sure -xlsx, elsewhere -prize -picture -chance -future -suppose -add -sure -xlsx
    takes: PLAYER STRANGER NUMBER ORDINAL who beats chance pdf file export how_many explain round standings points goal
    say: ratings

  # A club's tournament
  club_undo:
    when: CLUB take_back/remove game/value -PLAYER -suppose, CLUB take_back/remove ORDINAL -PLAYER -player -suppose -CHANGED, CLUB take_back -PLAYER -CHANGED
    takes: take_back undo remove wrong correct games edit
    command: undo
    changes: true
  club_join: {when: "CLUB join -PLAYER -STRANGER -who -not, CLUB add me -PLAYER -STRANGER -SCORE -beats -loses -game", takes: add join elo, command: join, changes: true}
  club_rename: {when: "CLUB rename PLAYER/me, CLUB correct PLAYER STRANGER -SCORE -beats", takes: correct instead_of instead wrong, command: rename, changes: true}
  club_merge: {when: CLUB merge PLAYER*2, command: merge, changes: true}
  club_withdraw:
    when: CLUB leave/remove PLAYER/me -suppose -again -calculate -game -SCORE, CLUB leave -suppose -calculate -SCORE
    takes: leave remove without
    command: withdraw
    changes: true
  club_add: {when: "CLUB add/join -SCORE -beats -loses -draws -suppose -who", takes: add join more elo roster start, command: add, changes: true}
  club_finish: {when: "CLUB finish -PLAYER -how -who -round -game", takes: champion standings, command: finish, changes: true}
  club_new: {when: "start table -TABLE -pdf -picture, CLUB start table -pdf -picture -standings", takes: another more champion, command: new, changes: true}
  club_round: {when: "CLUB pairings, CLUB round -rating -progress -chart -each -after -rounding -decimal -whole, CLUB round NUMBER -rating -after -decimal", takes: who round ORDINAL start another, command: round}
  club_ladder: {when: "CLUB ladder, CLUB elo -NUMBER -define -how -compare -scale -explain", takes: elo, command: ladder}
  club_log: {when: "CLUB audit -PLAYER", takes: who add edit correct, command: log}
  club_past: {when: "past table -undo/show, CLUB past table, CLUB past", takes: champion undo games, command: past, weak: 1}
  club_settings: {when: CLUB settings, takes: correct, command: settings}
  club_player: {when: "CLUB profile", takes: elo, command: player}
  club_games: {when: "CLUB games -PLAYER -chart -export -csv -xlsx -remove -suppose, CLUB game progress/head_to_head -PLAYER", takes: how_many ORDINAL progress head_to_head who add, command: games, weak: 2}
  club_players: {when: "CLUB roster -rating -ORDINAL -chance -PLAYER, CLUB how_many player", takes: how_many who join, command: players, weak: 2}
  club_table:
    when: >-
      CLUB standings/table/points/place -pdf -picture -chart -export -csv -xlsx -why -explain -compare -sure -chance -weakness -suppose -without -future -working -e_rating -percent -prize,
      CLUB who ORDINAL/won_past/above -future -chance -sure -PLAYER*2, CLUB how_many points
    takes: who ORDINAL won_past beats how_many place points above where PLAYER top champion
    command: table
    weak: 2

  # Short answers
  about_pagerank: {when: pagerank, takes: compare above explain not why elo matrix_form scale NUMBER PLAYER, say: working}
  about_difference:
    when: elo e_rating/method compare/above define/how/what/why/explain/QUESTION -PLAYER -standings, elo compare/above what/how/than/define -PLAYER -standings -table -show
    takes: explain why not
    say: compare
  about_k: {when: "k_factor define/what/explain/how/why/how_many -PLAYER -NUMBER -tiebreak -step -standings -chance -table", takes: elo fide how_many explain why, say: "", weak: 3}
  about_performance: {when: "performance define/explain/how -NUMBER", takes: elo, say: ""}
  about_elo: {when: "elo define/explain/work/invent/method -NUMBER -PLAYER -scale -compare -again, elo how calculate -NUMBER -PLAYER, elo -TABLE -NUMBER", takes: explain who fide gain why, say: ""}
  about_steadied: {when: "steadied define/explain/work/why, steadied -TABLE", takes: explain, say: steadied}
  about_weakness: {when: "weakness -TABLE", takes: explain, say: ""}
  about_tiebreak: {when: "tiebreak define/explain/work -compare", takes: k_factor, say: compare}
  about_e_rating:
    when: >-
      e_rating define/explain/work/invent -PLAYER -NUMBER -ORDINAL -step -working -weakness -percent, e_rating how calculate -PLAYER -ORDINAL -NUMBER,
      method define/work/invent/what -PLAYER -NUMBER -step -working -elimination_step -other_methods -compare, method explain -working -elimination_step -step -NUMBER,
      rating work/invent -PLAYER -ORDINAL, e_rating -TABLE -calculate, how work -PLAYER -step -NUMBER -elimination_step -normalisation_step
    takes: explain who why invent
    say: working
    weak: 4
  about_total: {when: "why/whence total -PLAYER", takes: NUMBER explain, say: total}
  help: {when: help -PLAYER -NUMBER, command: help, weak: 1}

  # Changes
  reset: {when: "reset undo/remove/show/table/value -PLAYER, reset", takes: undo remove edit, weak: 2}
  overtime: {when: "overtime NUMBER, overtime worth/percent/less, shoot_out NUMBER -SCORE", takes: shoot_out worth beats loses points suppose percent not instead_of add less plain draws}
  shoot_outs_drawn: {when: "shoot_out draws -PLAYER, shoot_out without/remove/not -PLAYER", takes: worth suppose without remove not beats}
  shoot_outs_decide: {when: "shoot_out worth/beats -PLAYER -NUMBER", takes: beats worth}
  transpose:
    when: transpose -weakness -PLAYER*2 -SCORE, swap row/column/table -PLAYER -NUMBER -translate, row column beats/loses -NUMBER -PLAYER, column beats -NUMBER -PLAYER -add, row loses -NUMBER -PLAYER -add, swap beats loses -PLAYER
    takes: swap row column beats loses not correct wrong suppose instead_of instead who cell transpose ORDINAL passive
  restore_player: {when: "undo PLAYER -remove -SCORE -beats -game", takes: add}
  predict:
    when: >-
      chance PLAYER*2 -sure -SCORE, who beats/future PLAYER*2 future -above -ORDINAL, future beats PLAYER*2 -suppose -SCORE -unreal -why -NUMBER -more -place -ORDINAL -correct,
      suppose game PLAYER*2 -beats -loses -draws -SCORE -NUMBER -remove -without -not, future game PLAYER*2 -SCORE -NUMBER -beats -loses -draws -remove -without -correct,
      chance ORDINAL PLAYER/ORDINAL*2 versus/over/between -champion -place, chance STRANGER PLAYER
    takes: who beats loses draws versus suppose more percent how_many chance another above elsewhere explain head_to_head goal points not passive
  whatif:
    when: suppose/unreal PLAYER/ORDINAL/STRANGER beats/loses/draws/SCORE/NUMBER/in_favour -why -prize -check -scale -sure
    takes: who ORDINAL place edit correct gain more times suppose add how_many above won_past champion points passive
    implies: standing race pair verify correct
  whatif_without: {when: "suppose without/remove/not PLAYER/ORDINAL -why -beats -loses", takes: who place edit correct gain suppose without remove not leave won_past, implies: standing race}
  rename: {when: "rename PLAYER -SCORE -beats -who, correct/instead PLAYER STRANGER -SCORE -beats -loses -draws -NUMBER -add", takes: correct instead_of instead not wrong swap rename}
  remove_game:
    when: >-
      remove/without game/value/beats/loses/draws/SCORE/versus PLAYER*2 -why -instead, remove/without/undo PLAYER*2 DASH -why, remove/without game ORDINAL -PLAYER -player,
      undo game/SCORE/beats/draws PLAYER*2, not game PLAYER*2 -SCORE -NUMBER -beats -loses -draws -why
    takes: remove without undo versus not wrong correct games add
  undo: {when: "undo -PLAYER -NUMBER -fraction -decimal -plain -english -russian -goal, remove edit", takes: remove edit ORDINAL not wrong correct step leave, weak: 3}
  add_player: {when: "add/more/join STRANGER -why -chance -suppose, add player -PLAYER*2 -SCORE -total -percent", takes: add more join start another rename row column times}
  correct:
    when: >-
      correct/instead/instead_of/cell/let PLAYER*2 NUMBER/SCORE -add -why -check -scale -total -prize -chance -mine, correct/instead PLAYER*2 beats/loses/draws -add -why -chance,
      row column NUMBER, cell NUMBER PLAYER/NUMBER*2, instead_of PLAYER*2 beats/loses/draws -why -add -chance -QUESTION, PLAYER*2 versus NUMBER -add -why -chance
    takes: correct instead wrong row column cell versus swap times edit mine transpose passive right
    implies: verify
  add_game: {when: "add/more PLAYER*2 SCORE/beats/loses/draws -why -chance -who -how_many -above", takes: add more times start another games versus passive}
  keep_players: {when: "only/keep PLAYER*2 -why -chance -compare -SCORE -beats -who -remove -above, keep/only top NUMBER -prize -split -money -show", takes: keep only}
  drop_player: {when: "remove/without PLAYER/STRANGER -why -fraction -decimal -rounding, remove/without ORDINAL -decimal -step -edit -round", takes: remove without leave games place}

  # Scales
  prizes:
    when: prize NUMBER, split NUMBER -step -SCORE -draws, money NUMBER
    takes: split prize money total who how_many suppose points only top place rounding whole percent add beats
  ask_prizes: {when: prize, takes: split money who how_many, say: ""}
  elo_scale:
    when: elo scale -compare, elo convert -compare -gain -performance -edit, elo average NUMBER, elo unreal/future PLAYER/how_many/what -compare -gain
    takes: scale average convert suppose how_many PLAYER points translate start
  verify_sum: {when: "check/right total -let", takes: NUMBER}
  average: {when: "average NUMBER -why -whence", takes: scale suppose correct points instead instead_of not}
  origin:
    when: whence NUMBER -step, whence NUMBER*2, why/explain/define NUMBER -PLAYER -step -ORDINAL -round -decimal -top, where NUMBER from -PLAYER, how NUMBER calculate -PLAYER -step -decimal -total, whence NUMBER ORDINAL
    takes: why explain where whence step k_factor working beats loses elimination_step not row equation
    implies: working step
  decimals:
    when: >-
      decimal NUMBER -place/significant, decimal/rounding/to PLACES, PLACES, rounding NUMBER -after -each -round, whole -fraction/not, decimal without/remove/not/less/more -fraction/whole, rounding -round -not -without -remove,
      round rating/value -each -after -by -NUMBER -ORDINAL -progress -chart, decimal NUMBER round
    takes: rounding round decimal whole without remove not less more keep after exact high fraction add points instead instead_of
  total:
    when: total/scale NUMBER -ORDINAL -PLAYER -point_scale -how_many -percent, total NUMBER*2 -PLAYER -ORDINAL
    takes: total scale suppose correct points instead instead_of not swap add
  pin:
    when: >-
      ORDINAL NUMBER let/scale/suppose/over -step -round -top/who -game -why -check, ORDINAL NUMBER -step -round -game -why -check -who -top -decimal -place, point_scale NUMBER,
      PLAYER NUMBER let/scale -PLAYER*2 -why -whence -check -mine -QUESTION -beats -loses -how -explain, PLAYER NUMBER scale -PLAYER*2, top NUMBER let/scale
    takes: scale suppose percent points point_scale place top correct split another
  percent: {when: "percent -chance -beats", takes: total scale NUMBER how_many instead instead_of points who}
  no_fractions: {when: "without/remove/not fraction -decimal, decimal -NUMBER -fraction -step, undo decimal/fraction, decimal fraction instead_of/instead undo/plain", takes: undo plain decimal fraction instead instead_of not, weak: 2}
  fractions:
    when: fraction, without/not/remove rounding/round, exact value/rating/show -wrong -check -PLAYER -right -why -explain -how
    takes: exact plain not without rounding round decimal instead instead_of keep remove whole
  by_matches: {when: "without/not/remove/undo goal -by/beats, by game/beats calculate/again/rating/undo -goal -PLAYER -progress -chart -each -compare", takes: goal undo beats not without worth games instead instead_of plain}
  by_goals: {when: "goal by/worth/calculate/again/rating/add/instead/instead_of/suppose -how_many -who -PLAYER -why", takes: worth add beats not instead instead_of suppose above points loses games keep}
  plain: {when: "without/remove/not/undo steadied, plain rating/e_rating -compare -points -weakness -elo", takes: undo steadied plain}
  steadied: {when: steadied -compare, takes: add swap}
  equations: {when: "unbeaten without/remove/not"}
  unbeaten_rule: {when: "unbeaten undo/add"}

  # Questions
  check:
    when: >-
      check/mine/right/wrong NUMBER*2 -step -SCORE -beats, check/mine/right/wrong/QUESTION PLAYER NUMBER -why -whence -explain -how -beats -loses -how_many -place -after -round -step, PLAYER*2 NUMBER*2 -beats -loses -versus -why
    takes: check mine right wrong not compare correct where who xlsx code above suppose total
    implies: verify working
  step:
    when: step/equation NUMBER/ORDINAL, losses_step/normalisation_step/elimination_step explain/why/whence/define/work/working/how, equation PLAYER, equation explain/whence/why/how
    takes: explain why whence working step not where losses_step normalisation_step elimination_step scale loses remove check instead instead_of total equation
    implies: working
  matrix_form: {when: matrix_form, takes: working}
  chart: {when: "chart", takes: progress round date each after draws PLAYER edit correct picture place games}
  by_round:
    when: round each/after/progress -rounding/decimal, round each/after/progress, progress rating/standings/place/value/PLAYER -head_to_head, round NUMBER/ORDINAL rating/standings/table/who, after each game, progress, date each rating
    takes: progress round each after rounding date who ORDINAL place won_past edit correct explain not chart instead_of
  sure: {when: "sure -wrong/exact, sure how", takes: PLAYER ORDINAL above beats why not versus how_many chance who place wrong right compare explain high less only games percent NUMBER suppose}
  weakness: {when: weakness, takes: explain who ORDINAL PLAYER loses transpose plain compare high add}
  left_out: {when: "left_out -PLAYER -decimal", takes: row games why without remove not, weak: 2}
  points_table: {when: "SCORING, points NUMBER beats -PLAYER", takes: points beats draws loses plain suppose compare worth who ORDINAL place}
  elo_table: {when: "elo compare/gain/edit/correct/by/calculate/future, performance, elo fide", takes: compare elo gain edit correct versus fide how_many plain who PLAYER suppose points above place}
  compare:
    when: compare points/tiebreak/bradley_terry/other_methods/method/plain/steadied -PLAYER*2 -why, tiebreak -why, bradley_terry, other_methods, compare -PLAYER -ORDINAL -above/versus -mine
    takes: compare points tiebreak bradley_terry other_methods plain steadied elo versus k_factor place above suppose who ORDINAL explain add
  meetings: {when: "head_to_head PLAYER*2 -why, who won_past PLAYER*2 -future -why -above, how_many PLAYER*2 beats/loses/game -why -future, what value PLAYER*2 game/versus/DASH -future -why", takes: who beats loses won_past versus times how_many draws goal progress}
  why:
    when: >-
      why/whence PLAYER/ORDINAL/STRANGER, explain PLAYER/ORDINAL -step, PLAYER*2 above/compare -beats/chance, PLAYER ORDINAL above/compare, ORDINAL*2 above/compare, how PLAYER/ORDINAL -how_many -future -place,
      working PLAYER, where PLAYER from, how PLAYER place, PLAYER high
    takes: >-
      why whence explain above high place not beats loses draws points NUMBER SCORE ORDINAL PLAYER who compare versus less more how_many working won_past where goal wrong games top
      unbeaten times passive suppose without champion correct instead_of
    implies: working verify pair result standing
  race: {when: "chance -PLAYER*2, who future beats/champion/ORDINAL -PLAYER*2, PLAYER future champion, cycles", takes: who beats champion ORDINAL PLAYER place how_many percent chance cycles double times, weak: 2}
  standing:
    when: >-
      who ORDINAL/won_past/beats/top/loses, ORDINAL place/QUESTION/show/what/define/rating, top NUMBER, top show/who, PLAYER rating/e_rating/place/how_many/where/define/points/what -SCORE -beats/how_many, PLAYER how_many
    takes: who won_past beats loses draws place how_many where points top champion above games high suppose
    weak: 1
  points: {when: "points by/table/standings/plain/who -PLAYER -NUMBER -why", takes: plain who ORDINAL place suppose instead instead_of not, weak: 2}
  verify: {when: "check -PLAYER*2, wrong -PLAYER*2 -me/mine, wrong again/check, right QUESTION exact/value/calculate/rating", takes: check wrong right not working exact step undo correct suppose, weak: 3}

  # Files and languages
  latex: {when: latex, takes: code working export file step}
  pdf: {when: pdf, takes: working export file step explain add}
  picture: {when: picture, takes: export file draws elsewhere split}
  csv: {when: csv, takes: export file games roster}
  xlsx: {when: xlsx, takes: export file games roster elsewhere}
  trf: {when: CLUB trf, takes: export file}
  text_file: {when: text_file, takes: export file working}
  export: {when: "export, file show", takes: file games roster working, weak: 2}
  language: {when: english/russian, takes: translate swap always explain not english russian instead_of}
  english: {when: english, takes: not explain}
  russian: {when: russian, takes: not explain}

  # What little is left
  working: {when: "working, explain -PLAYER, how calculate, whence, elimination_step", takes: explain working whence step more not why less elimination_step, weak: 3}
  whom_to_explain: {when: why, takes: explain not high standings place, weak: 0}
  pair: {when: "PLAYER*2 -beats -loses -draws -SCORE -NUMBER", takes: versus who, weak: 0}
  result: {when: "PLAYER*2 SCORE/beats/loses/draws -QUESTION -who", takes: times versus passive won_past, weak: 1}
  one_player: {when: "PLAYER -PLAYER*2 -NUMBER -SCORE -beats -loses -draws", weak: 0}
  next_table: {when: "another/more table -PLAYER -NUMBER, now table future/show another", takes: another more start, say: "", weak: 2}
  ratings: {when: "again/calculate/show rating/e_rating/table/standings/value, again, rating/e_rating/standings/table, calculate", takes: place games roster champion undo, weak: 1}
  thanks: {when: thanks/praise -QUESTION, takes: right help, say: "", weak: 4}
  example: {when: example -TABLE, weak: 1}
  hello: {when: hello, command: start, weak: 0}
