# What people type in English. `bot/language/lexicon.py` says what each entry means.
# Words are separated by commas and match whole, in any letter case. A final * stands for any ending.

# Results
beats: >-
  beat, beats, defeat, defeated, defeats, def, bt, d, won, wins, crushed, edged, downed, overcame, outlasted,
  hammered, thrashed, trounced, smashed, destroyed, routed, demolished, whitewashed, outplayed, pipped, thumped
loses: lost, loses, fell, beaten, resigned, resigns
draws: drew, draws, tied, ties
preposition: against, over, to, with, between
passive: by
auxiliary: was, were, been, got, has, have, had, is, just, also, then, finally, easily, narrowly, again
negation: not, never, didn't, didn’t, will, would, can, could, should, must, might, if, almost, nearly
win: w, win, wins, won, winner, victory, victories
draw: d, draw, draws, drawn, drew, tie, tied
loss: l, loss, losses, lose, loses, lost
names_winner: winner, in favour of, in favor of, won by
with_score: a score of, the score
versus: v, vs, versus
conjunction: and
joiner: but, while, whereas, yet
twice: twice, two times
thrice: thrice, three times
times: times, time
again: then, rematch, return, replay, and
in_favour: to, for
cricket_margin: run, runs, wicket, wickets, wkt, wkts
correction: correction, corrected, oops, sorry, my bad, my mistake, typo, i meant, should be
forfeit: >-
  forfeit*, ff, w/o, wo, w.o, walkover, walk over, default, defaulted, def, dflt, no-show, no show, noshow, awarded, awd,
  unplayed, h-w, a-w, h/w, a/w, dns, by default, win by default
absent: default, defaulted, forfeit, walkover, no player, no show, no-show, absent
played_out: time forfeit, forfeit on time, forfeits on time, forfeited on time
void: void, voided, annulled, not played, unplayed, cancelled, canceled, abandoned, to be replayed, doesn't count, does not count
unplayed: >-
  postponed, ppd, pp, p-p, p–p, p - p, a - a, adjourned, adj, cancelled, canceled, canc, abandoned, abd, aban, a-a, a–a, not played, n/p, to be,
  tba, tbc, tbd, later, tomorrow, in progress, ongoing, pending, suspended, void, annulled, n/a, na, nan, null, none
bye: bye, byes, not paired, unpaired, no opponent, sits out
overtime: ot, 2ot, 3ot, aet, a.e.t, et, extra time, overtime, asdet, gg
shoot_out: so, p, pk, pks, pen, pens, pso, penalties, penalty shoot-out, shoot-out, shootout
aggregate: agg, aggregate
retired: ret, retd, retired
scorers: scorers, scorer, goals, goal, goalscorers, booked, sent off, referee, ref, refs, attendance, att, subs, penalties

# Around names
myself: i, me
filler: yesterday, today, tonight, then, and, also, next, finally, result, ft, replay, final, semi-final, semifinal, quarter-final, quarterfinal
common: >-
  a, an, the, he, she, it, they, we, you, his, her, its, their, our, my, him, them, this, that, which, who, some, all, both, but,
  after, before, in, on, at, for, from, as, when, while, so, only, has, had, was
round: round, rd, rnd, r, week, wk, matchday, gameweek, day
board: board, bd, bo, game, match, table, court, leg, group, finished game, race, heat
month: >-
  jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep, sept, september, oct,
  october, nov, november, dec, december
month_or_name: jan, march, april, may, jun, june, august
weekday: mon, monday, tue, tues, tuesday, wed, wednesday, thu, thur, thurs, thursday, fri, friday, sat, saturday, sun, sunday
time_zone: utc*, gmt*, cet, cest, bst, am, pm
title: gm, im, fm, cm, nm, lm, wgm, wim, wfm, wcm, wnm, agm, aim, afm, acm, mf, mi
grade: i, ii, iii, iv, unr, unrated, kyu, dan
flag: flag of
white: w, white
black: b, black
# Besides those that Unicode's CLDR lists today.
country: >-
  ussr, usa, u.s, us, uk, england, scotland, wales, northern ireland, britain, great britain, soviet union, west germany,
  east germany, czech republic, czechoslovakia, yugoslavia, sfr yugoslavia, fr yugoslavia, turkey, russian empire, german empire,
  austria-hungary, bosnia and herzegovina, bosnia, chinese taipei, korea, holland, hong kong, macau, fide

# Headings of columns
first_side: white, home, host, first, red, left, 1, a, h
second_side: black, away, visitor, visiting, guest, second, opponent, opp, blue, yellow, right, 2, b, v
winner: winner, winners, winning, won, win, victor, w, wo, wd
loser: loser, losers, losing, lost, lose, def, defeated, beaten, runner, runners, l, lo, ld
player: player, players, team, name, p, side, club, engine, participant
result: result, results, res, score, ft, fulltime, final, outcome, ftr
goals: goals, goal, score, sets, games, points, point, pts, frames, legs, runs, g, fthg, ftag, hg, ag
part_of_match: ht, half, halftime, hthg, htag, set, period, quarter
game_of_its_own: set
wins: wins, win, won
rating: elo, rating, rtg, rtng, grade
date: date, day, time, timestamp, when, kickoff, year, season
venue: venue, stadium, ground, location, city, competition, tournament, referee, colour, color
identifier: id, no, nr, num, seed, rank, age, odds, prob
affirmative: "true, t, yes, y, 1, x, +"
opponent: opp, opponent
notes: note, notes, comment, comments, remark, remarks, status, termination
starter: driver, athlete, rider, runner, swimmer, skier, competitor, crew
squad: team, club, side
race_time: time, result
rank: rank, rk
place: place, places, pos, position, positions, finish, finishing
trophy: tournament, cup, league, title, championship, event, trophy, prize, gold, medal, final, season, group
first_place: first, gold, winner, first place, champion
second_place: second, silver, runner-up, runner up, second place
third_place: third, bronze, third place
race: race, races, heat, heats, regatta, stage, grand prix, r1
not_finished: dnf, dsq, dq, ret, ocs, bfd, ufd, nsc
not_started: dns, dnc
total: total, tot, pts, points, point, score, sum, wins, losses, grand total, σ, ∑
summary: >-
  place, rank, rk, pos, rating, rtg, elo, games, played, won, drawn, lost, sb, goals, record, w-d-l, w-l-d, w-l, p, w, g, +, %
standings: p, w, d, l, pld, gp, mp, gf, ga, gd, pts, points, played, won, drawn, lost, rk, rank, tb1, tb2, tb3, buch*
record: record, records, head-to-head, head to head, h2h, wins-losses, won-lost
outsiders: others, other, rest, interleague, inter-league, non-conference
diagonal: does not appear

# Asking for another total
total_request: >-
  total, totals, totaling, totalling, sum, sums, summing, add up, adds up, adding up, normalise, normalize, normalised,
  normalized, scale, scaled
total_filler: of, the, all, it, them, rating, ratings, is, up, to, should, must, be
counted_thing: game, games, player, players, round, rounds, team, teams, match*, goal, goals, wins

# Questions about a table
has_beaten: has beaten, have beaten, has just beaten, have just beaten, has also beaten, has now beaten, has finally beaten
had_beaten: had beaten, had only beaten

# A club's talk
short_names: >-
  united utd, wolverhampton wolves, tottenham spurs,
  alexander alex sasha xander, alexandra alex sasha sandra lexi, andrew andy, anthony tony, benjamin ben benny,
  catherine katherine kate katie kathy cathy, charles charlie chuck, christopher chris, daniel dan danny, david dave,
  deborah debbie deb, donald don, douglas doug, edward ed eddie ted, elizabeth liz lizzie beth betty, frederick fred freddie,
  gregory greg, henry harry hank, jacob jake, james jim jimmy jamie, jeffrey jeff, jennifer jen jenny, jessica jess,
  john johnny, jonathan jon jonny, joseph joe joey, joshua josh, kenneth ken kenny, lawrence larry, margaret maggie meg peggy,
  matthew matt, maximilian max, michael mike mikey mick, nathan nate, nicholas nick nicky, oliver ollie, patricia pat trish,
  patrick pat paddy, peter pete, philip phil, rebecca becky, richard rick ricky rich dick, robert rob robbie bob bobby,
  ronald ron ronnie, samantha sam, samuel sam sammy, stephen steven steve, susan sue susie, thomas tom tommy, timothy tim,
  victoria vicky tori, william will bill billy, zachary zach zack
aside: >-
  ok, okay, so, well, we, our, my, the, a, an, it, its, it's, this, that, in, on, at, by, as, of, for, game, match, score,
  played, finished, ended, agreed, now, please, pls, sets, set, too, pair, duo,
  tiebreak, tie-break, tiebreaker, armageddon, decider
hope: >-
  won't, won’t, can't, can’t, cannot, couldn't, couldn’t, hasn't, hasn’t, haven't, haven’t, doesn't, doesn’t, didnt, gonna, going,
  hope, hopefully, wish, bet, predict*, maybe, probably, did, does, want*, unless, whether
in_my_favour: in my favour, in my favor, to me, for me
infinitive: to
doubt: >-
  so far, still, at the moment, currently, warm-up, warmup, warm up, last year, last season, last time, ago,
  joke, joking, kidding, friendly, practice, unrated, count, wrong, favour, favor
dissent: "no, nope, actually"
did_not_come: no show, no-show, noshow, forfeits, forfeited, defaulted, didn't come, didn't show, didn't show up, didn't turn up, absent, is absent, was absent, did not come, did not show up
playing_place: table, court, board, room
ordinals: 1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth
at_time: at, from, by, after, before, around, till, until
another_game: rematch, return, return leg, return game, revenge, another
beats_whom: beat, beats, defeat, defeated, defeats, def, bt, d, crushed, edged, downed, overcame, outlasted
retraction: sorry, wrong, ignore, mistake, cancel*, delete*, remove*, never mind, nevermind, disregard, undo
together_with: with
we: we i, us me

# Setting a tournament up. A # stands for a number.
numerals: 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve, 16 sixteen
setup_filler: >-
  with, then, plus, a, an, the, by, in, on, of, as, to, into, for, followed by, system, format, style, bracket, stage, tournament,
  game, match, each, from, per group, each group, every group, go through, advance, qualify, players
free_play: free play, freeplay, casual play
round_robin: round robin, roundrobin, rr, single round robin, all play all, everyone plays everyone, everybody plays everybody
double_round_robin: double round robin, double rr, home and away, round robin twice, two legs, 2 legs
swiss: swiss
knockout: >-
  knockout, knockouts, knock out, ko, single elimination, single elim, elimination, single knockout, playoff, playoffs, play off,
  play offs
double_knockout: double elimination, double elim, double knockout, double knock out, double ko, losers bracket
group_stage: groups, group stage, group phase, pool play
americano: americano
mexicano: mexicano
doubles: doubles, pairs, fixed pairs, in pairs, 2v2, 2x2, 2 on 2
so_many_rounds: "# rounds, # round, rounds #, rounds: #"
so_many_courts: "# courts, # court, courts #, courts: #, # tables"
so_many_groups: "# groups, # group, groups #, groups: #, # pools"
groups_of_so_many: "groups of #, pools of #, group of #"
so_many_advance: "top #, best #, # advance, # qualify, # go through, # best, # per group, # from each"
third_place_game: >-
  third place, 3rd place, bronze, bronze medal, third place playoff, 3rd place playoff, third place play off, 3rd place play off
no_third_place_game: no third place, no 3rd place, without third place, without 3rd place, without a third place, no bronze
the_tournament: tournament, the tournament, event, title, name
group: group, pool
group_letters: abcdefghijklmnopqrstuvwxyz
into: to
next_round: next round, the next round, in the next round, for the next round, coming round, next
cancel: cancel, unpair, delete, undo, annul, remove, drop
half_point: half, a half, half a point, half point, half-point, draw
no_point: zero, nothing, no points, zero-point, absent
full_point: full, full point, full-point, a full point, win
bye_filler: bye, point, points, pt, pts, gets, takes, for, please, a bye
so_many_points_a_game: "to # points, to #, up to # points, first to #, # point games, # points a game, # points per game"
so_many_points_a_win: "# points for a win, # points a win, # points per win, # for a win, win #"
numbered_thing: team, room, school, class, form, group, squad, unit, office, club, no, number, route, agent, player, lab
within: in, in the, for, for the, of, the
several_rounds: rounds
walkover_against: w/o, wo, w.o
