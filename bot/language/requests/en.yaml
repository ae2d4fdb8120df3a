# The English of requests: the words of each concept that intents.yaml speaks of.
# An entry is a word or a phrase, in any letter case, with spaces for hyphens and without articles or apostrophes.
# A word also matches with one of the `endings`, unless that form is listed itself. A final * stands for any ending.

endings: s, es, d, ed, ing, ly
articles: a, an, the
ordinal_endings: st, nd, rd, th

numbers:
  0: zero, nil
  0.5: half, halves
  1: one, once, single
  2: two, couple, twice
  3: three, thrice
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
  60: sixty
  70: seventy
  80: eighty
  90: ninety
  100: hundred
  1000: thousand, grand
  1000000: million, mln
multipliers: {1000: k, 1000000: m}
parts: {3: "third, thirds", 4: "quarter, quarters"}
places: {1: "tenth, tenths", 2: "hundredth, hundredths, cents", 3: "thousandth, thousandths"}
ordinals:
  1: >-
    first, leader, leaders, winner, champion, champ, top one, top player, top team, top guy, top dog, top rated, number one,
    best, strongest, highest, gold, leading, lead, on top, at top, top of table, top spot, ahead of everyone, max, maximum
  2: second, runner up, silver
  3: third, bronze
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  -1: last, bottom, worst, weakest, lowest, outsider, wooden spoon, latest, most recent, dead last
  -2: second last, second to last, next to last, penultimate

concepts:
  # Words that ask for nothing
  filler: >-
    a, an, the, please, pls, plz, plse, pleas, kindly, just, so, well, ok, okay, k, kk, alright, hmm, hm, um, uh, oh, ah, wait, hey, yo, lol, haha,
    bot, mate, bro, dude, man, buddy, sir, dear, friend, now, here, there, it, its, this, that, thats, these, those, them, they, their, theirs,
    we, us, our, ours, you, u, your, ur, youre, youve, yours, ive, id, ill, lets, be, is, are, am, was, were, been, being, do, does, did, done, doing,
    have, has, having, get, got, gotten, getting, go, goes, going, gone, went, of, in, on, at, as, into, for, with, about, up, out, off, down,
    all, everything, everyone, everybody, some, something, any, anything, same, such, very, really, quite, much, bit, little, lot, kind, kinda, sort, way, thing,
    things, stuff, one, ones, also, too, still, even, ever, already, yet, actually, basically, maybe, perhaps, possible, possibly, able, mind, like, love,
    want, wanna, need, wish, prefer, rather, help me, try, see, look, looking, know, wonder, wondering, curious, interested, interesting, think, guess, quick, quickly,
    sorry, excuse me, if possible, if you can, if you could, if you dont mind, if its not too much trouble, if thats ok, if you please, when you can, btw, by way,
    anyway, though, yes, yeah, yep, yup, real, simply, simple, briefly, brief, short, nice, nicely, neat, pretty, clean, proper, properly, clear, clearly, form,
    format, version, terms, use, using, used, put, take, come, comes, came, end up, ended up, ends up, turn out, work out, happen, happens, happened, asap, today,
    current, currently, overall, final, finally, entire, whole thing, respectively, each other, own, around, roughly, approximately, approx, fine, enough,
    question, tell, said, say me, meant, again please, moment, sec, thx in advance, thanks in advance, appreciate, appreciated, grateful, helpful, would be great,
    would be nice, would be good, would be awesome, can you, could you, can u, could u, would you, will you, can i, could i, may i, can we, could we, id like, i would like,
    any chance you could, any chance of, any way, is there way, not sure, no worries, no rush, dont mind, s, t, words, word, plain words, plain english, simple english, side by side,
    according, according to, based on, based, there is, theres, heres, below is, following, given, attached, data, info, information, look like, looks like, right now, right away
  pronoun: he, she, him, her, his, hers, hes, shes
  me: i, me, my, mine, myself, im
  show: >-
    show, give, gimme, send, display, print, output, present, provide, list, write, generate, create, produce, build, make, prepare, return, view, open, share,
    attach, bring, express, render, post, report, include
  calculate: >-
    calculate, calc, calculation, compute, rate, solve, find, determine, estimate, evaluate, count, run, figure out, rank, process, crunch, derive, obtain, got to,
    arrive, arrived
  again: again, recalculate, recalc, recompute, redo, rerun, re run, recount, repeat, refresh, update, updated, rerate, re rate, once more, one more time
  rating: rating, ratings, rated, ranking, rankings, ranked, strength, strengths, rtg
  e_rating: e rating, erating, e ratings, eratings, e rate, potemkin, potemkins
  table: table, matrix, grid, crosstable, tournament, league, event, competition, championship, season
  standings: standings, standing, leaderboard, scoreboard, order, ordering, positions, places
  player: player, players, team, teams, participant, participants, club, clubs, guy, guys, person, people, side, sides, competitor, entrant, member, kid, kids, student, students
  game: game, games, match, matches, fixture, fixtures, meeting, meetings, encounter, leg, tie, play, plays, played, playing, meet, met, face, faces, faced
  value: value, values, number, numbers, figure, figures, answer, answers, result, results, outcome, score, scores, scored, amount
  method: method, methods, system, systems, algorithm, approach, formula, formulas, model, theory, idea, principle, concept, technique

  # Grammar
  and: and, plus, "&"
  then: then, after that, afterwards, also, as well, but, however
  or: or
  to: to, till, until, up to
  from: from
  by: by, per, via, on basis of
  not: not, no, dont, doesnt, didnt, isnt, arent, wasnt, werent, hadnt, hasnt, havent, never, cant, cannot, wont, wouldnt, shouldnt, nope, none
  without: >-
    without, w/o, minus, except, excluding, sans, apart from, dont count, do not count, not counting, dont include, do not include, leave out, left out, leaving out,
    hadnt played, had not played, didnt play, did not play, never played, wasnt there, werent there, hadnt taken part, didnt take part, didnt participate,
    never happened, didnt happen, hadnt happened, wasnt played, was not played, wasnt in, werent in, didnt exist, doesnt count, shouldnt count
  only: only, just between, among, amongst
  between: between
  reason: because, since, cause, cuz, coz, although, even though, even if, despite, in spite of, when, whereas, while, so that i, so i can, so we can, so that we, as i need, after all
  versus: v, vs, versus, against, agst
  over: over, against, with, to, at
  passive: by, beaten by, defeated by
  than: than
  what: what, whats, wat, wht, which
  define: what is, whats, what are, what does, what do, what exactly is, wtf is, mean, means, meaning, define, definition, tell me about, about what, never heard of, eli5
  who: who, whos, whom, which team, which player, which one, which club, which side, which of
  how: how, hows
  how_many: how many, how much, number of, how often
  work: work, works, working of
  future: will, would, gonna, going to, can, could, should, might, shall, ll, likely to
  let: let, make, set, should be, must be, should have, should get, to be, equal, equals, equal to, has, have, gets, get, give, put, so that, fix at, anchor, pin, peg
  always: always, from now on, in future, by default, permanently
  each: each, every, all, per, by
  after: after, as of
  more: more, another, extra, additional, additionally, further, new, on top of that, rematch, return leg, return game, return match, again, once more, one more time
  less: less, fewer
  times: times, time, x, in row, straight, twice, thrice, once
  now: now, next

  # Results
  beats: >-
    beat, beats, beaten, beating, defeat, defeats, defeated, win, wins, won, winning, victory, victories, crush, thrash, smash, destroy, hammer, edge, upset, overcome, overcame,
    outplay, take down, takes down, took down, prevail, triumph, def, tops, whip, wreck
  loses: lose, loses, lost, losing, loss, losses, loose, looses, fell, fall, falls, resign, resigned, beaten by, defeated by, get beaten, gets beaten, got beaten, was beaten, blunder, blundered
  draws: draw, draws, drew, drawn, drawing, drawed, tie, ties, tied, split point, stalemate, level, held
  in_favour: in favour of, in favor of
  won_past: won, winning, leads, leading, came first, finished first
  overtime: overtime, ot, extra time, aet, over time
  shoot_out: shoot out, shootout, shoot outs, penalties, penalty, pens, penalty shootout
  goal: goal, goals, goal difference, sets, frames, goals scored

  # Suppositions and changes
  suppose: >-
    if, what if, whatif, wat if, suppose, supposing, assume, assuming, imagine, say, lets say, pretend, hypothetically, hypothetical, in case, scenario, simulate,
    what happens when, what would happen when, what about if
  unreal: had, hadnt, would have, wouldve
  instead: instead, replace, replacing, in place, overwrite
  instead_of: instead of, rather than, in place of, not, isnt, wasnt, from, was not
  add: add, append, insert, enter, record, register, log, put in, throw in, plug in, include, forgot, forgotten, missed, missing, sign up, enrol, enroll, joins, joined, new player, new team, newcomer
  remove: >-
    remove, delete, drop, exclude, kick, kick out, take out, take away, get rid of, rid, cut, omit, ignore, skip, discard, erase, scrap, strike, disregard, eliminate,
    throw out, cross out, annul, void, cancel, cancelled, canceled, disqualify, disqualified, withdraw, withdrew, withdrawn, withdraws, dropped out, pulled out, quit, quits, is out, dq
  keep: keep, leave, retain, restrict, limit, consider
  correct: >-
    correct, correction, fix, change, edit, amend, update, replace, modify, adjust, typo, mistyped, oops, whoops, actually, my bad, my mistake, i meant, should be,
    should have been, should read, should say, must be, set, in fact, really, i made mistake, i messed up, wrong, mistake, error, ended, finished
  undo: >-
    undo, revert, go back, roll back, rollback, take back, take that back, put back, put it back, bring back, change back, change it back, back, restore, cancel that, scratch that,
    never mind, nevermind, nvm, forget that, forget it, ctrl z, as it was, how it was, as before, like before, previous, reverse that
  take_back: undo, revert, take back, roll back, rollback, cancel
  reset: reset, start over, original, initial, from scratch, all changes, all my changes, all edits, undo everything, undo all, revert everything
  edit: change, changes, edit, edits, action, correction, modification
  transpose: transpose, transposed, transposition, other way round, other way around, wrong way round, wrong way around, backwards, inverted
  swap: swap, flip, switch, reverse, invert, exchange, interchange, mixed up, mirror
  row: row, rows, line, lines
  column: column, columns, col, cols
  cell: cell, cells, entry, element
  rename: rename, call, called, name, named, spelled, spelt, spelling, misspelled
  worth: worth, weigh, weight, weighted, count, counts, treat, decide, decides

  # Scales
  total: total, totals, totaling, totalling, sum, summing, add up, adds up, adding up, in all, altogether, pool of points
  scale: scale, scaled, rescale, normalise, normalize, normalised, normalized, normalisation, normalization, renormalize, renormalise, out of, base, index, relative
  point_scale: point scale, points scale
  average: average, avg, mean, centre, center, centred, centered, averaging, averages
  percent: percent, percents, percentage, percentages, per cent, pct, "%", shares, share of total, proportions
  decimal: decimal, decimals, decimal place, decimal point, dp, d p, digit, digits, precision, after point, after comma, after dot, after decimal point, places, accuracy
  significant: significant figure, significant digit, sig fig, sf
  whole: whole, integer, integers, int, ints, whole number, round numbers, round figures
  rounding: round, rounded, rounding, round off, round up, round to, round it, round them, round everything, nearest, truncate
  fraction: fraction, fractions, fractional, frac, rational, rationals, numerator, denominator, unrounded
  exact: exact, precise
  convert: convert, converted, conversion, translate, map, transform, turn, equivalent, correspond, style, units, look, as, in, into, on, to
  prize: prize, prizes, prize fund, prize money, prize pool, fund, pot, purse, payout, payouts, pay out, winnings, bonus, reward, budget, cash, money
  split: split, divide, distribute, share out, allocate, divvy, apportion, proportional, proportionally, in proportion, pro rata, spread, share
  money: $, €, £, ₽, dollar, dollars, bucks, usd, eur, euro, euros, pound, pounds, quid, gbp, rub, ruble, rubles, rouble, roubles, rupees
  top: top, best, first, podium, medalists, medallists

  # Questions
  why: why, y, how come, whys, reason, reasons, what makes, what made, how is it possible, how can, how could, makes no sense, doesnt make sense, justify
  explain: >-
    explain, explanation, elaborate, clarify, describe, break down, breakdown, walk me through, walk through, talk me through, take me through, go through, go over, expand,
    unpack, tell me about, tell me more, dont understand, do not understand, dont get, do not get, dont follow, didnt understand, didnt get, confused, confusing, unclear, lost me,
    im lost, understand, analyse, analyze, analysis, spell out, more about, more on
  whence: >-
    where from, where did, where does, where do, come from, comes from, came from, coming from, how did you get, how do you get, how did u get, howd you get,
    how you got, origin, where is from, made of, made up of, consist
  where: where, wheres
  above: >-
    above, below, higher, lower, ahead, behind, better, worse, stronger, weaker, outrank, outranks, under, beneath, in front, bigger, smaller, greater, gap, difference, differ,
    different, level with, tied with, close
  high: high, low, big, small, little, few, bad, good, poor, huge, tiny, weak, strong, zero
  place: place, position, spot, rank, finish, finished, finishes, placed, stand, stands, sit, sits
  step: step, stage, part
  equation: equation, equations
  working: >-
    steps, step by step, working, workings, show your work, show work, your work, solution, detail, details, detailed, in depth, in full, derivation, math, maths, calculations,
    reasoning, equations, system of equations, longer, full, verbose, arithmetic
  losses_step: losses step, sum of losses, column sums
  normalisation_step: normalisation, normalization
  elimination_step: gauss, gaussian, gaussian elimination, elimination, back substitution, row reduction
  check: >-
    check, verify, verification, double check, recheck, confirm, validate, test, substitute, substitution, plug, plug back, plug in, prove, proof, sanity check, make sure
  right: right, correct, accurate, true, ok, match, matches, agree, good, close
  wrong: >-
    wrong, mistake, mistakes, mistaken, error, errors, incorrect, bug, buggy, nonsense, rubbish, doesnt add up, dont add up, dont believe, do not believe, dont trust,
    looks off, seems off, is off, not right, cant be right, doesnt look right, doesnt seem right, are you sure, you sure, u sure, miscalculated, hallucinating, disagree, messed up
  mine: >-
    i got, i get, ive got, i have, my answer, my result, my numbers, my values, my figures, my calculation, my solution, mine, we got, by hand, chatgpt, gpt, textbook, book,
    answer key, teacher, friend got, my spreadsheet, my script, my code, excel gave, i calculated, i computed, says, gave, gives
  weakness: >-
    weakness, weaknesses, anti rating, antirating, anti ratings, anti, reverse rating, inverse rating, opposite rating, negative rating, joint, joint rating, combined rating,
    loser rating, losers rating, weak rating, massey
  compare: compare, compared, comparison, comparing, stack up, contrast, versus, vs, differ, differs, difference, different, same as, next to, alongside, relate, related, similar, like, better than
  points: points, point, pts, points table, league table, classic, traditional, conventional
  tiebreak: berger, sonneborn, sonneborn berger, sb, neustadtl, tiebreak, tiebreaks, tie break, tiebreaker
  bradley_terry: bradley terry, bradley, bt, zermelo
  other_methods: other methods, other systems, other ratings, other rating systems, different methods, all methods, other rankings, other ranking, other ways
  elo: elo, elos, chess rating, chess ratings, chess scale, chess style
  performance: performance, perf, tpr, performance rating
  chance: >-
    chance, chances, odds, probability, probabilities, prob, likely, likelihood, predict, prediction, forecast, favourite, favorite, favoured, favored, expected, expect,
    expectation, bet on, back to win, who wins, who takes, shot at, head to head odds
  champion: title, champion, championship, tournament, league, trophy, it all, whole thing
  cycles: single round robin, double round robin, double, home and away, round robin
  double: double, double round robin, home and away, twice
  sure: >-
    sure, how sure, certain, certainty, uncertain, uncertainty, confident, confidence, confidence interval, reliable, reliability, trust, trustworthy, significant, significance,
    statistically, statistical, robust, stable, luck, lucky, fluke, noise, random, by chance, just chance, error bar, margin of error, meaningful, solid, enough games, enough data,
    sample size, coincidence, how accurate, conclusive, convincing, who is strongest, whos strongest, rely
  head_to_head: head to head, h2h, record, history, how did play
  round: round, rounds, matchday, matchdays, match day, week, weeks, gameweek, tour, tours
  date: date, dates, day, days, daily
  progress: progress, progression, evolution, evolve, evolved, over time, dynamics, trend, history, timeline, changed, round by round, game by game, develop, trajectory
  steadied: steadied, steady, smoothed, smooth, smoothing, regularised, regularized, damped, stabilised, stabilized
  plain: plain, normal, ordinary, regular, usual, standard, default, raw, basic
  unbeaten: unbeaten, undefeated, unbeaten rule, bare equations
  left_out: left out, leave out, skipped, ignored, omitted, not counted, didnt count, did you skip, did you ignore, excluded, dropped
  matrix_form: matrix form, matrix notation, matrix equation, augmented matrix, coefficient matrix, as matrix, ax b, linear system, vector form, matrix format, matrix representation

  # Files and languages
  pdf: pdf, pfd, pdfs, printable, printout, print out, print version, for printing, to print, document, handout
  picture: >-
    picture, pic, image, img, png, jpg, jpeg, photo, card, screenshot, poster, infographic, graphic, visual, visualise, visualize, visualisation, visualization, bar chart,
    bar graph, bars, histogram, heatmap, heat map
  chart: chart, graph, plot, plotted, diagram, curve, line chart, line graph
  latex: latex, tex, overleaf
  csv: csv, cvs, comma separated, tsv
  xlsx: xlsx, xls, xslx, excel, exel, excell, spreadsheet, spread sheet, google sheets, sheet, workbook
  trf: trf
  text_file: txt, text file, plain text
  export: export, download, save, dump
  file: file, files, attachment
  english: english, eng, en
  russian: russian, rus, ru
  translate: translate, translation, language, speak, switch, reply, respond, talk, write, answer

  # What the bot does not do
  other_language: >-
    french, german, spanish, italian, chinese, japanese, portuguese, ukrainian, polish, turkish, hindi, arabic, dutch, korean, kazakh, hebrew, swedish, greek
  code: code, python, script, program, programme, numpy, pandas, javascript, js, java, matlab, sql, c++, vba, macro, excel formula, function, jupyter, rust, api, wolfram, mathematica
  other_solver: >-
    cramer, cramers, kramer, determinant, determinants, iteration, iterations, iterate, iterative, iteratively, power method, inverse matrix, matrix inverse, matrix inversion,
    jacobi, seidel, gauss seidel, lu, qr, svd, least squares, monte carlo, newton, simplex, fixed point, gauss jordan, neural, machine learning, regression
  other_system: glicko, glicko2, trueskill, true skill, colley, keener, openskill, whr, xg, expected goals, buchholz
  national: >-
    uscf, us chess, ecf, dwz, cfc, knsb, ffe, national, russian rating, rcf, cfr, lichess, chess com, chesscom, fifa, uefa, atp, wta, ittf, usatt, utr, dupr, faceit, dota, mmr, egf
  other_file: docx, word file, word document, word doc, ms word, in word, to word, powerpoint, pptx, ppt, slides, presentation, json, xml, html, markdown, svg, gif, video, animation, audio, voice, pie, pie chart, 3d
  elsewhere: >-
    email, e mail, mail, whatsapp, google drive, dropbox, remind, reminder, internet, online, google, look up, fetch, live, latest news, news, weather, bookmaker, bookmakers, bookie,
    betting, real life, yesterdays, last night, tomorrow, tonight, next season, last season, last year, wikipedia, joke, poem, essay, story, recipe, opening, openings, moves,
    best move, engine, stockfish, lineup, injuries, transfer, tickets, scorer, scorers, who scored, bitcoin, stock

  # Talk
  thanks: thanks, thank you, thank, thx, ty, tysm, thanx, thnx, tnx, cheers, ta, much appreciated, merci
  praise: >-
    great, perfect, awesome, cool, excellent, brilliant, amazing, wonderful, fantastic, lovely, super, good job, well done, nice, nice one, good bot, got it, makes sense, understood,
    all good, all correct, all clear, looks good, looks right, thats right, thats it, thats all, spot on, legend, lifesaver, helped, wow, ok, okay, bye, goodbye, see you, i see, 👍, 🙏, 👌, ❤, 🔥
  hello: hi, hello, hey, hiya, good morning, good evening, good afternoon, greetings, howdy, sup
  help: help, what can you do, what do you do, what else can you, who are you, what are you, how to use, how do i use, commands, instructions, features, capabilities, menu, get started
  example: example, sample, demo
  another: another, next, new, different, second, other, one more
  pagerank: >-
    pagerank, page rank, eigenvector, eigenvectors, eigen vector, eigenvalue, eigenvalues, eigen, markov, markov chain, stationary, stationary distribution, perron, frobenius,
    random walk, centrality
  invent: invent, invented, inventor, author, came up with, created, devised

  # A club's tournament
  pairings: pairings, pairing, pairs, paired, draw for, schedule, who plays, who do i play, who am i playing, who is playing, whos playing, my opponent, next round, current round, this round, next opponent
  ladder: ladder, all time, club rating, club ratings, club elo, chat rating, overall rating
  roster: roster, players, participants, members, entrants, who is in, whos in, who has joined, who joined, signed up, registered
  games: games, matches, results, game list
  join: join, sign me up, count me in, im in, i am in, add me, put me in, put me down, register me, enter me, want to play, wanna play, take part, participate
  leave: withdraw, withdraws, withdrew, withdrawing, leave, leaving, leaves, left, quit, quits, drop out, dropping out, dropped out, pull out, pulling out, count me out, im out, i am out, take me off, take me out, retire, went home, cant continue, has to go, have to go
  finish: finish, end, close, wrap up, conclude, finalize, finalise, is over, were done, we are done, stop
  start: start, begin, create, new, open, set up, launch, organise, organize
  settings: settings, options, configure, configuration, rules
  audit: log, audit, who changed, who entered, changelog, edit history
  past: past, archive, earlier, old, previous
  merge: merge, same person, same player, duplicate, combine
  profile: profile, stats, statistics, card of

  # Elo
  me_object: me
  in_return: for, from, by, after
  black: black
  international: international, intl
  by_formula: classic formula, plain formula, logistic, by formula, without fide
  aim: reach, get to, hit, climb, cross, break, achieve, target, goal, go up to, become, make it to, get back to, gain to
  opponent: my opponent, opponent, opponents, opp, opps, opposition, rival, other guy, other player, other side, he, she, him, his, her, they, them, their, guy, someone, somebody, friend
  dependant: my son, my daughter, my kid, my child, my student, my pupil, my boy, my girl, son, daughter
  k_factor: k, k factor, kfactor, k value, factor, coefficient, development coefficient
  fide: fide
  rapid: rapid
  blitz: blitz
  classical: classical, standard, classic
  unrated: unrated, unr, no rating, without rating, first rating, initial rating, dont have rating, not rated
  forfeit: forfeit, forfeits, forfeited, ff, walkover, w/o, default, no show
  age: years old, year old, yo, y o, y/o, years, age, aged
  junior: junior, under 18, u18, new player, newcomer
  out_of: out of, of, from, in
  reach: reach, get to, hit, climb, cross, break, achieve, target, goal, go up to, up to, to get, to become, make it to, need, needed, take, takes
  gain: gain, gains, gained, earn, go up, go down, drop, change, new rating, cost, delta, do i lose, will i lose, would i lose, did i lose, ill lose, i lose points, lose points, do i win, points lost, lose rating, lost rating
  colour: white, black

examples:
  why: why is B above D?
  whatif: what if D beats A?
  predict: who would win, A or B?
  check: check A 1740, B 1578
  total: make the total 1000
  average: make the average 1000
  pin: give the leader 100
  decimals: round to 1 decimal
  prizes: split a prize fund of 1000
  drop_player: remove C
  add_player: add E, who beat A and lost to B
  add_game: add a game A - B 1-0
  remove_game: remove the game between A and B
  correct: A against B should be 10
  rename: rename A to Anna
  step: explain step 4
  origin: where does 21 come from?
  overtime: count an overtime win as 2/3
