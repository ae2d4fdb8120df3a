# The English of requests: the words of each concept that intents.yaml speaks of.
# An entry is a word or a phrase, in any letter case, with spaces for hyphens and without articles or apostrophes.
# In a phrase, … stands for up to three words, and a final | for the end of a clause. An entry in capitals matches only those.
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
    best, strongest, highest, gold, leading, lead, on top, at top, top of table, top spot, whos top, ahead of everyone, max, maximum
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
    a, an, the, please, pls, plz, plse, pleas, kindly, just, so, well, ok, okay, k, kk, alright, hmm, hm, um, uh, oh, ah,
    wait, hey, yo, lol, haha, bot, mate, bro, dude, man, buddy, sir, dear, friend, now, here, there, it, its, this, that,
    thats, these, those, them, they, their, theirs, we, us, our, ours, you, u, your, ur, youre, youve, yours, ive, id,
    ill, lets, be, is, are, am, was, were, been, being, do, does, did, done, doing, have, has, having, get, got, gotten,
    getting, go, goes, going, gone, went, of, in, on, at, as, into, for, with, about, up, out, off, down, all, everything,
    everyone, everybody, some, something, any, anything, same, such, very, really, quite, much, bit, little, lot, kind,
    kinda, sort, way, thing, things, stuff, one, ones, also, too, still, even, ever, already, yet, actually, basically,
    maybe, perhaps, possible, possibly, able, mind, like, love, want, wanna, need, wish, prefer, rather, help me, try,
    see, look, looking, know, wonder, wondering, curious, interested, interesting, think, guess, quick, quickly, sorry,
    excuse me, if possible, if you can, if you could, if you dont mind, if its not too much trouble, if thats ok,
    if you please, when you can, btw, by way, anyway, though, yes, yeah, yep, yup, real, simply, simple, briefly, brief,
    short, nice, nicely, neat, pretty, clean, proper, properly, clear, clearly, form, format, version, terms, use, using,
    used, put, take, come, comes, came, end up, ended up, ends up, turn out, work out, happen, happens, happened, asap,
    today, current, currently, overall, final, finally, entire, whole thing, respectively, each other, own, around,
    roughly, approximately, approx, fine, enough, question, tell, said, say me, meant, again please, moment, sec,
    thx in advance, thanks in advance, appreciate, appreciated, grateful, helpful, would be great, would be nice,
    would be good, would be awesome, can you, could you, can u, could u, would you, will you, can i, could i, may i,
    can we, could we, id like, i would like, any chance you could, any chance of, any way, is there way, not sure,
    no worries, no rush, dont mind, s, t, words, word, plain words, plain english, simple english, according,
    according to, based on, based, there is, theres, heres, below is, following, given, attached, data, info, information,
    look like, looks like, right now, right away, lemme, gotta, gonna need, r, nah, ya, yall, ideally, preferably, else,
    far, so far, earth, on earth, heck, hell, damn, ugh, omg, tbh, idk, imo, honestly, seriously, literally, exactly what,
    supposed, meant to, asking, asks, ask, asked, wants, needs, needed, requires, required, require, source, snippet,
    instead please, for me, for us, group, chat, bunch, whatever, somehow, anyhow, sometime, later, soon, tomorrow, tmrw,
    tonight, yesterday, weekend, sunday, saturday, friday, monday, morning, seem, seems, feel, feels, sound, sounds,
    appear, appears, mention, mentioned, sent, pasted, typed, entered, wrote, gave you, posted, earlier one, above one,
    other, others, rest, remaining, both, either, whose, somewhere, almost, nearly, even so, pretty please, thru, through,
    cus, deal, out loud, up top, hand, handy, useful, easier, easy, readable, fast, able to, manage, manages, managed,
    happen to, actual, true one, fairly, fair, accordingly, off of, onto, within, across, throughout, during, each one,
    homework, hw, class, assignment, report me, note, fyi, heads up, ft, read, hang on, hold on, one sec, go ahead,
    carry on, alone, itself, themselves, somebody said, people, folks, lads, gents, everyones, entirely, completely,
    altogether now, totally, teacher, prof, professor, tutor, boss, coach, dad, mum, mom, parent, parents, anywhere,
    would mind, would you mind, if you would, if you will, if you may, account for, notation, typeset, fit, must, float,
    floats, bottom line, afraid, unfortunately, sadly, home, night, if theres room, if there is room, at moment, p, many,
    as if, as though, base it on, base on, base this on, tho, told, late, paste, tuesday, wednesday, thursday, evening,
    ive got, whole
  pronoun: he, she, him, her, his, hers, hes, shes
  they: they
  me: i, me, my, mine, myself, im
  show: >-
    show, give, gimme, send, display, print, output, present, provide, list, write, generate, create, produce, build,
    make, prepare, return, view, open, share, attach, bring, express, render, post, report, include, draw up, write out,
    write … out, write down, lay out, spit out, pull up, bring up, whip up, chuck, shoot, drop me, hand me, type out,
    set out
  wish: >-
    need, needs, want, wanna, would like, id like, i would like, can you, could you, can u, could u, can i, could i,
    please, pls, plz, lemme, let me
  calculate: >-
    calculate, calc, calculation, compute, rate, solve, find, determine, estimate, evaluate, count, run, figure out, rank,
    process, crunch, derive, obtain, got to, arrive, arrived
  again: >-
    again, recalculate, recalc, recompute, redo, rerun, re run, recount, repeat, refresh, update, updated, rerate,
    re rate, once more, one more time
  rating: rating, ratings, rated, ranking, rankings, ranked, strength, strengths, rtg
  e_rating: e rating, erating, e ratings, eratings, e rate, potemkin, potemkins
  table: table, matrix, grid, crosstable, tournament, league, event, competition, championship, season
  standings: standings, standing, leaderboard, scoreboard, order, ordering, positions, places
  player: >-
    player, players, team, teams, participant, participants, club, clubs, guy, guys, person, people, side, sides,
    competitor, entrant, member, kid, kids, student, students
  game: >-
    game, games, match, matches, fixture, fixtures, meeting, meetings, encounter, leg, tie, play, plays, played, playing,
    meet, met, face, faces, faced
  value: >-
    value, values, number, numbers, figure, figures, answer, answers, result, results, outcome, score, scores, scored,
    amount
  method: >-
    method, methods, system, systems, algorithm, approach, formula, formulas, model, theory, idea, principle, concept,
    technique

  # Grammar
  and: and, plus, &
  then: then, after that, afterwards, also, as well, but, however
  or: or
  whether: did, does, has, should, shall
  to: to, till, until, up to
  from: from
  by: by, per, via, on basis of
  not: >-
    not, no, dont, doesnt, didnt, isnt, arent, wasnt, werent, hadnt, hasnt, havent, never, cant, cannot, wont, wouldnt,
    shouldnt, nope, none, couldnt, failed to, fail to, fails to, unable to
  without: >-
    without, w/o, minus, except, excluding, sans, apart from, dont count, do not count, not counting, dont include,
    do not include, leave out, left out, leaving out, hadnt played, had not played, didnt play, did not play,
    never played, wasnt there, werent there, hadnt taken part, didnt take part, didnt participate, never happened,
    didnt happen, hadnt happened, wasnt played, was not played, wasnt in, werent in, didnt exist, doesnt count,
    shouldnt count, leave … out, leave … off, count … out, not there, not included, wasnt here, no longer, didnt show,
    never existed, never took part, hadnt entered, hadnt been, gone, out of picture, didnt compete, ignoring,
    shouldnt be counted, should not be counted, should not count, not be counted, not counted, shouldnt be included,
    should not be included, shouldnt be there, shouldnt be in, does not count, dont rate, dont want, dont need,
    no need for, except for, other than, everyone but, everybody but, all but
  except: except, except for, apart from, other than, besides, everyone but, everybody but, all but
  absent: >-
    didnt play, did not play, never played, hadnt played, had not played, wasnt there, werent there, didnt take part,
    didnt participate, didnt show, didnt compete, wasnt here, never took part
  has_left: >-
    withdrew, withdrawn, withdraws, dropped out, pulled out, quit, quits, is out, disqualified, dq, expelled, banned,
    relegated, cancelled, canceled, gone, eliminated, knocked out
  only: only, just between, among, amongst
  between: between
  reason: >-
    because, since, cause, cuz, coz, although, even though, even if, despite, in spite of, when, whereas, while,
    so that i, so i can, so we can, so that we, as i need, after all
  versus: v, vs, versus, against, agst
  over: over, against, with, to, at
  passive: by, beaten by, defeated by
  than: than
  what: what, whats, wat, wht, which
  define: >-
    what is, whats, what are, what does, what do, what exactly is, wtf is, mean, means, meaning, define, definition,
    tell me about, about what, never heard of, eli5
  meaning: >-
    mean, means, meaning, represent, signify, interpret, stand for, tell us, measure, measures, indicate, based on what,
    good for, point of
  who: >-
    who, whos, whom, which team, which player, which one, which club, which side, which of, whos top, whos in lead,
    who is in lead
  how: how, hows
  how_many: how many, how much, number of, how often
  work: work, works, working of, functioning
  future: will, would, gonna, going to, can, could, should, might, shall, ll, likely to
  let: >-
    let, make, set, should be, must be, should have, should get, to be, equal, equals, equal to, has, have, gets, get,
    give, put, so that, fix at, anchor, pin, peg
  always: always, from now on, in future, by default, permanently
  some_time: >-
    later, soon, tomorrow, tmrw, tonight, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    sometime, morning, evening, maybe, perhaps
  each: each, every, all, per, by
  after: after, as of
  more: >-
    more, another, extra, additional, additionally, further, new, on top of that, rematch, return leg, return game,
    return match, again, once more, one more time, next game, next match, next week, next time, next round, play again,
    meet again, go on to, goes on to, replay, second game, second leg, one more
  less: less, fewer
  times: times, time, x, in row, straight, twice, thrice, once
  now: now, next

  # Results
  beats: >-
    beat, beats, beaten, beating, defeat, defeats, defeated, win, wins, won, winning, victory, victories, crush, thrash,
    smash, destroy, hammer, edge, upset, overcome, overcame, outplay, take down, takes down, took down, prevail, triumph,
    def, tops, whip, wreck, nick, nicks, pip, pips, batter, trounce, rout, demolish, thump, stun, stuns, topple, sink,
    sinks, see off, sees off, knock off, knocks off, get past, gets past, got past, take … off, takes … off, took … off,
    owned, smoked, bested, checkmate, checkmated, mated, flagged, get better of, gets better of, got better of,
    come out on top, comes out on top, steal, dominate, overpower, outscore, victorious, beet, beets, bet him, for win,
    per win, for each win
  loses: >-
    lose, loses, lost, losing, loss, losses, loose, looses, fell, fall, falls, resign, resigned, beaten by, defeated by,
    get beaten, gets beaten, got beaten, was beaten, blunder, blundered, went down to, go down to, goes down to, fell to,
    drop game, drops game, succumb, bottle, bottled, got crushed, got smashed, got destroyed, got mated, hung, threw,
    slip up against, slips up against, come up short, loser, ran out of time, was defeated, got defeated, took l, take l
  draws: >-
    draw, draws, drew, drawn, drawing, drawed, tie, ties, tied, split point, stalemate, share points, shared points,
    shares points, split points, splits point, half point, agreed draw, level with each other, finish level,
    finished level, ended level, ends level, goalless, deadlock, hold … draw, held … draw, remis
  in_favour: in favour of, in favor of
  won_past: won, winning, leads, leading, came first, finished first, whos in lead, who is in lead, in lead
  overtime: overtime, ot, extra time, aet, over time
  shoot_out: shoot out, shootout, shoot outs, penalties, penalty, pens, penalty shootout
  goal: >-
    goal, goals, goal difference, sets, frames, goals scored, goals for, goals against, scorelines, scoreline, margin,
    margins, winning margin, goal count, by score, by scores, actual scores, points scored

  # Suppositions and changes
  suppose: >-
    if, what if, whatif, wat if, suppose, supposing, assume, assuming, imagine, say, lets say, pretend, hypothetically,
    hypothetical, in case, scenario, simulate, what happens when, what would happen when, what about if
  consequence: >-
    then what, what then, what happens, what changes, what would change, what would happen, how would, how does that,
    what does that, would that, does that change, who would be, who is first then, what now, move up, go top, climb,
    drop down, overtake, catch up, where would, what would that do
  unreal: had, hadnt, would have, wouldve
  instead: instead, replace, replacing, in place, overwrite
  instead_of: instead of, rather than, in place of, not, isnt, wasnt, from, was not
  add: >-
    add, append, insert, enter, record, register, log, put in, throw in, plug in, include, forgot, forgotten, missed,
    missing, sign up, enrol, enroll, joins, joined, new player, new team, newcomer, put … in |, stick … in |,
    throw … in |, chuck … in |, pop … in |, slot … in |, sign … up, put … down |, write … down |, write … in |,
    bring … in |, factor in, tack on, plus one more, pencil in, one more player, one more team, another player,
    another team, late entry, new guy, new game, new result, new match, turned up, showed up, arrived late, just played,
    just finished, put … in tournament, put … on list, put … in table, put … in as well, put … in too, put … in please,
    inscribe
  remove: >-
    remove, delete, drop, exclude, kick, kick out, take out, take away, get rid of, rid, cut, omit, ignore, skip, discard,
    erase, scrap, strike, disregard, eliminate, throw out, cross out, annul, void, cancel, cancelled, canceled,
    disqualify, disqualified, withdraw, withdrew, withdrawn, withdraws, dropped out, pulled out, quit, quits, is out, dq,
    take … out, take … away, take … off, kick … out, throw … out, cross … out, cut … out, ditch, bin, axe, boot,
    chuck out, nix, strip, strip out, scratch, purge, wipe, lose team, expel, expelled, banned, ban, relegated,
    filter out, knock out, toss, dump team, forget about, do away with, unlist, take off, nullify, nullified
  keep: keep, leave, retain, restrict, limit, consider
  correct: >-
    correct, correction, fix, change, edit, amend, update, replace, modify, adjust, typo, mistyped, oops, whoops,
    actually, my bad, my mistake, i meant, should be, should have been, should read, should say, must be, set, in fact,
    really, i made mistake, i messed up, wrong, mistake, error, ended, finished
  undo: >-
    undo, revert, go back, roll back, rollback, take back, take that back, put back, put it back, bring back, change back,
    change it back, back, restore, cancel that, scratch that, never mind, nevermind, nvm, forget that, forget it, ctrl z,
    as it was, how it was, as before, like before, previous, reverse that, put … back, bring … back, take … back,
    change … back, switch … back, set … back, roll … back, add … back, way it was, as they were, how they were,
    where we were, undelete, reinstate, unremove, changed my mind, didnt mean, ignore that, disregard that,
    not what i wanted, step back, old one, old table, old version, old values
  take_back: >-
    undo, revert, take back, roll back, rollback, cancel, take … back, roll … back, scratch, scrap, strike, void,
    by mistake, by accident, scratch that
  reset: >-
    reset, start over, original, initial, from scratch, all changes, all my changes, all edits, undo everything, undo all,
    revert everything
  edit: >-
    change, changes, edit, edits, action, correction, modification, effect, impact, affect, affects, difference it makes
  transpose: >-
    transpose, transposed, transposition, other way round, other way around, wrong way round, wrong way around, backwards,
    inverted, sideways, flipped, swapped, reversed, transposd, mirror image
  swap: swap, flip, switch, reverse, invert, exchange, interchange, mixed up, mirror, change places
  row: row, rows, line, lines
  column: column, columns, col, cols
  cell: cell, cells, entry, element
  rename: rename, call, called, name, named, spelled, spelt, spelling, misspelled, goes by, shorten
  worth: worth, weigh, weight, weighted, count, counts, treat, decide, decides
  into_account: into account, into consideration

  # Scales
  total: >-
    total, totals, totaling, totalling, sum, summing, add up, adds up, adding up, in all, altogether, pool of points, summ
  multiply: multiply, multiplied, product, weighted sum, linear equations, proportional to
  scale: >-
    scale, scaled, rescale, normalise, normalize, normalised, normalized, normalisation, normalization, renormalize,
    renormalise, out of, base, index, relative, shift, stretch, rebase, calibrate, rescaled, relative to
  point_scale: point scale, points scale
  average: average, avg, mean, centre, center, centred, centered, averaging, averages, medium
  percent: >-
    percent, percents, percentage, percentages, per cent, pct, %, shares, share of total, proportions, percentage wise,
    out of hundred percent, fraction of total, proportion
  decimal: >-
    decimal, decimals, decimal place, decimal point, dp, d p, digit, digits, precision, after point, after comma,
    after dot, after decimal point, places, accuracy
  significant: significant figure, significant digit, sig fig, sf
  whole: >-
    integer, integers, int, ints, whole number, round numbers, round figures, whole |, whole value, whole point,
    whole figure, whole rating, nearest whole
  rounding: >-
    round, rounded, rounding, round off, round up, round to, round it, round them, round everything, nearest, truncate
  fraction: >-
    fraction, fractions, fractional, frac, rational, rationals, numerator, denominator, unrounded, ratio of integers,
    ratios of integers, p q, without decimals rounding, vulgar, ratios
  exact: exact, precise
  convert: >-
    convert, converted, conversion, translate, map, transform, turn, equivalent, correspond, style, units, look, as, in,
    into, on, to
  prize: >-
    prize, prizes, prize fund, prize money, prize pool, fund, pot, purse, payout, payouts, pay out, winnings, bonus,
    reward, budget, cash, money, kitty, jackpot, sponsorship, stipend, grant, pool, award, awards, earnings
  split: >-
    split, divide, distribute, share out, allocate, divvy, apportion, proportional, proportionally, in proportion,
    pro rata, spread, share, carve, carve up, cut up, hand out, dole out, deal out, who gets what, who gets how much,
    payable, break up, apportioned, divvy up, slice
  equally: equally, evenly, equal parts, equal shares
  money: >-
    $, €, £, ₽, dollar, dollars, bucks, usd, eur, euro, euros, pound, pounds, quid, gbp, rub, ruble, rubles, rouble,
    roubles, rupees
  top: top, best, first, podium, medalists, medallists, whos top

  # Questions
  why: >-
    why, y, how come, whys, reason, reasons, what makes, what made, how is it possible, how can, how could,
    makes no sense, doesnt make sense, justify, how on earth, how the hell, how hell, what gives, for what reason, whyy,
    wy, wht is reason, what puts, what pushed, what caused, how so
  explain: >-
    explain, explanation, elaborate, clarify, describe, break down, breakdown, walk me through, walk through,
    talk me through, take me through, go through, go over, expand, unpack, tell me about, tell me more, dont understand,
    do not understand, dont get, do not get, dont follow, didnt understand, didnt get, confused, confusing, unclear,
    lost me, im lost, understand, analyse, analyze, analysis, spell out, more about, more on, walk me thru, walk thru,
    talk me thru, run me through, run through, step me through, deal with, whats up with, whats going on with,
    what happened in, what happens in, whats happening in, going on in, dig into, zoom in, unclear on, stuck on, stuck at,
    make sense of, shed light, teach, illustrate, dumb down, story with, dissect
  whence: >-
    where from, where did, where does, where do, come from, comes from, came from, coming from, how did you get,
    how do you get, how did u get, howd you get, how you got, origin, where is from, made of, made up of, consist
  where: where, wheres
  above: >-
    above, below, higher, lower, ahead, behind, better, worse, stronger, weaker, outrank, outranks, under, beneath,
    in front, bigger, smaller, greater, gap, difference, differ, different, level with, tied with, close, overtake,
    overtook, leapfrog, trail, trails, trailing, outscore, superior, inferior, edge over, advantage, separates, separate,
    lead over
  high: high, low, big, small, little, few, bad, good, poor, huge, tiny, weak, strong, zero
  place: place, position, spot, rank, finish, finished, finishes, placed, stand, stands, sit, sits
  step: step, stage, part
  equation: equation, equations
  working: >-
    steps, step by step, working, workings, show your work, show work, your work, solution, detail, details, detailed,
    in depth, in full, derivation, math, maths, calculations, reasoning, equations, system of equations, longer, full,
    verbose, arithmetic, how you got there, how you did it, how you solved, how did you solve, how did you do it,
    how did you work, all out, intermediate, longhand, long hand, by steps, worked, worked solution, line by line,
    algebra, proof steps, computations, more detail, every step, each step, all steps, ur work, show ur work
  losses_step: losses step, sum of losses, column sums
  normalisation_step: normalisation, normalization
  elimination_step: gauss, gaussian, gaussian elimination, elimination, back substitution, row reduction
  check: >-
    check, verify, verification, double check, recheck, confirm, validate, substitute, substitution, plug, plug back,
    plug in, prove, proof, sanity check, make sure, test it, sub back, sub in, plug them back, plug it back, plug … back,
    put … back into, substitute back, mess up, screw up, slip up, look over, mark my, cross check, triple check, audit it,
    residual, residuals, balance
  right: right, correct, accurate, true, ok, match, matches, agree, good, close
  wrong: >-
    wrong, mistake, mistakes, mistaken, error, errors, incorrect, bug, buggy, nonsense, rubbish, doesnt add up,
    dont add up, dont believe, do not believe, dont trust, looks off, seems off, is off, not right, cant be right,
    doesnt look right, doesnt seem right, are you sure, you sure, u sure, miscalculated, hallucinating, disagree,
    messed up
  mine: >-
    i got, i get, ive got, i have, my answer, my result, my numbers, my values, my figures, my calculation, my solution,
    mine, we got, by hand, chatgpt, gpt, textbook, answer key, friend got, my spreadsheet, my script, my code, excel gave,
    i calculated, i computed, teacher got, teacher says, teacher has, book says, book gives, classmate, he got, she got,
    they got, it gave, came out as, i found, i make it, i ended up with, my ratings, my answers, my calc, my calcs
  weakness: >-
    weakness, weaknesses, anti rating, antirating, anti ratings, anti, reverse rating, inverse rating, opposite rating,
    negative rating, joint, joint rating, combined rating, loser rating, losers rating, weak rating, massey
  compare: >-
    compare, compared, comparison, comparing, stack up, contrast, versus, vs, differ, differs, difference, different,
    same as, next to, alongside, relate, related, similar, like, better than, agree with, line up, lines up,
    match up with, consistent with, differently, disagree with, deviate, benchmark, next to each other,
    against each other, how about with, hold up against, side by side
  points: >-
    points, point, pts, points table, league table, classic, traditional, conventional, score standings, plain score,
    raw score, win count, wins count, number of wins, normal table, normal league table, regular table, usual table,
    ordinary table, standard table, actual table, real table, football table, football points, soccer table
  normal_win: for win, per win, for each win
  tiebreak: berger, sonneborn, sonneborn berger, sb, neustadtl, tiebreak, tiebreaks, tie break, tiebreaker
  bradley_terry: bradley terry, bradley, bt, zermelo
  other_methods: >-
    other methods, other systems, other ratings, other rating systems, different methods, all methods, other rankings,
    other ranking, other ways
  elo: >-
    elo, elos, chess rating, chess ratings, chess scale, chess style, elo like, elo style, elo scale, elo points,
    elo numbers, elo terms, elo units, elo ish, elo equivalent, chess like, chess numbers, elo ify, eloify
  elo_like: >-
    elo like, elo style, elo scale, elo points, elo numbers, elo terms, elo units, elo ish, elo equivalent, chess like,
    chess scale, chess style, chess numbers, elo ify, eloify
  performance: performance, perf, tpr, performance rating
  chance: >-
    chance, chances, odds, probability, probabilities, prob, likely, likelihood, predict, prediction, forecast, favourite,
    favorite, favoured, favored, expected, expect, expectation, bet on, back to win, who wins, who takes, shot at,
    head to head odds, who you got, who do you fancy, fancy, prospects, outlook, preview, tip, pick, underdog,
    stand chance, projected, projection, project, probable, win rate, winning chances, expected score, matchup, match up,
    how would do, fare, who comes out
  champion: title, champion, championship, tournament, league, trophy, it all, whole thing
  cycles: single round robin, double round robin, double, home and away, round robin
  double: double, double round robin, home and away, twice
  sure: >-
    sure, how sure, certain, certainty, uncertain, uncertainty, confident, confidence, confidence interval, reliable,
    reliability, trust, trustworthy, significant, significance, statistically, statistical, robust, stable, luck, lucky,
    fluke, noise, random, by chance, just chance, error bar, margin of error, meaningful, solid, enough games,
    enough data, sample size, coincidence, how accurate, conclusive, convincing, who is strongest, whos strongest, rely,
    flukes, real difference, mean anything, means anything, believe, believable, accurate is, dependable, definitive,
    clear cut, toss up, within noise, p value, variance, standard error, bootstrap, sensitive, sensitivity, small sample,
    too few games
  head_to_head: head to head, h2h, record, history, how did play
  round: round, rounds, matchday, matchdays, match day, week, weeks, gameweek, tour, tours
  date: date, dates, day, days, daily
  progress: >-
    progress, progression, evolution, evolve, evolved, over time, dynamics, trend, history, timeline, changed,
    round by round, game by game, develop, trajectory, moved, movement, shifted, unfolded, as it went, running, cumulative
  steadied: steadied, steady, smoothed, smooth, smoothing, regularised, regularized, damped, stabilised, stabilized
  plain: plain, normal, ordinary, regular, usual, standard, default, raw, basic
  unbeaten: unbeaten, undefeated, unbeaten rule, bare equations
  left_out: >-
    left out, leave out, skipped, ignored, omitted, not counted, didnt count, did you skip, did you ignore, excluded,
    dropped
  matrix_form: >-
    matrix form, matrix notation, matrix equation, augmented matrix, coefficient matrix, as matrix, ax b, linear system,
    vector form, matrix format, matrix representation, ax, mx, ax = b, in matrices, with matrices, linear algebra,
    vector notation, in matrix

  # Files and languages
  pdf: pdf, pfd, pdfs, printable, printout, print out, print version, for printing, to print, document, handout
  picture: >-
    picture, pic, image, img, png, jpg, jpeg, photo, card, screenshot, poster, infographic, bar chart, bar graph, bars,
    histogram, heatmap, heat map
  visual: visual, visually, visualise, visualize, visualisation, visualization, graphic, graphics, illustration
  chart: >-
    chart, graph, plot, plotted, diagram, curve, line chart, line graph, draw … progress, graphs, line plot,
    timeline chart
  latex: latex, tex, overleaf
  csv: csv, cvs, comma separated, tsv
  xlsx: xlsx, xls, xslx, excel, exel, excell, spreadsheet, spread sheet, google sheets, sheet, workbook, google sheet
  trf: trf
  text_file: txt, text file, plain text
  export: export, download, save, dump
  file: file, files, attachment
  english: english, eng, en
  russian: russian, rus, ru
  translate: translate, translation, language, speak, switch, reply, respond, talk, write, answer

  # What the bot does not do
  other_language: >-
    french, german, spanish, italian, chinese, japanese, portuguese, ukrainian, polish, turkish, hindi, arabic, dutch,
    korean, kazakh, hebrew, swedish, greek
  code: >-
    code, python, script, program, programme, numpy, pandas, javascript, js, java, matlab, sql, c++, vba, macro,
    excel formula, function, jupyter, rust, api, wolfram, mathematica
  other_solver: >-
    cramer, cramers, kramer, determinant, determinants, iteration, iterations, iterate, iterative, iteratively,
    power method, inverse matrix, matrix inverse, matrix inversion, jacobi, seidel, gauss seidel, lu, qr, svd,
    least squares, monte carlo, newton, simplex, fixed point, gauss jordan, neural, machine learning, regression,
    power iteration, power iterations, successive approximation, successive approximations, numerically, cramers rule,
    inverse, eigendecomposition, substitution method, converge, converging, convergence, converges, decomposition,
    uniform start
  other_system: glicko, glicko2, trueskill, true skill, colley, keener, openskill, whr, xg, expected goals, buchholz
  national: >-
    uscf, us chess, ecf, dwz, cfc, knsb, ffe, national, russian rating, rcf, cfr, lichess, chess com, chesscom, fifa,
    uefa, atp, wta, ittf, usatt, utr, dupr, faceit, dota, mmr, egf, russian federation
  other_file: >-
    docx, word file, word document, word doc, ms word, in word, to word, powerpoint, pptx, ppt, slides, presentation,
    json, xml, html, markdown, svg, gif, video, animation, audio, voice, pie, pie chart, 3d
  elsewhere: >-
    email, e mail, whatsapp, google drive, dropbox, remind, reminder, look up, fetch, latest news, weather, bookmaker,
    bookmakers, bookie, real life, next season, last season, last year, wikipedia, joke, poem, essay, recipe, openings,
    best move, stockfish, lineup, injuries, tickets, scorer, scorers, who scored, bitcoin, google it, google for, search,
    live score, live scores, score right now, latest score, current score, on internet, from internet, from web,
    place bet, put bet, tenner, which opening, best opening, what opening, opening advice, training plan, coach me,
    transfers, sign in january, square root, sqrt, integral, derivative, exchange rate, currency, capital of, kick off,
    kickoff, what time, where can i, tv channel, stream, every hour, every day, sync, database, postgres, connect to,
    cheat, cheating, cheated, diploma, certificate, certificates, submit, buy, sat score, when is next, when do they play,
    when does it start, when is match, when is game

  # Talk
  thanks: thanks, thank you, thank, thx, ty, tysm, thanx, thnx, tnx, cheers, ta, much appreciated, merci
  praise: >-
    great, perfect, awesome, cool, excellent, brilliant, amazing, wonderful, fantastic, lovely, super, good job,
    well done, nice, nice one, good bot, got it, makes sense, understood, all good, all correct, all clear, looks good,
    looks right, thats right, thats it, thats all, spot on, legend, lifesaver, helped, wow, ok, okay, bye, goodbye,
    see you, i see, 👍, 🙏, 👌, ❤, 🔥
  hello: hi, hello, hey, hiya, good morning, good evening, good afternoon, greetings, howdy, sup
  help: >-
    help, what can you do, what do you do, what else can you, who are you, what are you, how to use, how do i use,
    commands, instructions, features, capabilities, menu, get started
  how_to: >-
    how do i, how to, how can i, how should i, what do i type, what do i write, what should i type, what format, usage,
    syntax
  example: example, sample, demo
  another: another, next, new, different, second, other, one more, another one, next one, one more table, coming
  next_one: >-
    another one coming, got another, have another, one more coming, ill send another, will send another, sending another,
    let me send, ill paste, next one coming, another coming, more coming
  pagerank: >-
    pagerank, page rank, eigenvector, eigenvectors, eigen vector, eigenvalue, eigenvalues, eigen, markov, markov chain,
    stationary, stationary distribution, perron, frobenius, random walk, centrality, google, search engine
  invent: invent, invented, inventor, author, came up with, created, devised

  # A club's tournament
  pairings: >-
    pairings, pairing, pairs, paired, draw for, schedule, who plays, who do i play, who am i playing, who is playing,
    whos playing, my opponent, next round, current round, this round, next opponent, who … playing next, who … play next,
    who … plays next, still to be played, still to play, left to play, yet to play, games left, remaining games,
    games remain
  month: >-
    january, february, march, april, june, july, august, september, october, november, december, this month, last month,
    month, this year, year
  bye: bye, sit out, sits out, skip round, skips round, skip next round, miss next round
  season: season
  playoff: playoff, play off, playoffs, knockout stage
  bracket: bracket, tree, knockout draw
  ladder: >-
    ladder, all time, club rating, club ratings, club elo, chat rating, overall rating, club ranking, club rankings,
    across tournaments, all tournaments
  roster: >-
    roster, players, participants, members, entrants, who is in, whos in, who has joined, who joined, signed up,
    registered, who is playing today, who do we have, whos here, who is here, who is taking part, lineup of players,
    player list
  games: games, matches, results, game list
  join: >-
    join, sign me up, count me in, im in, i am in, add me, put me in, put me down, register me, enter me, want to play,
    wanna play, take part, participate, let me in, lemme in
  leave: >-
    withdraw, withdraws, withdrew, withdrawing, leave, leaving, leaves, left, quit, quits, drop out, dropping out,
    dropped out, pull out, pulling out, count me out, im out, i am out, take me off, take me out, retire, went home,
    cant continue, has to go, have to go, take … off list, cross me off, scratch me, drop me, bow out, bowing out,
    heading home, going home, heading out, done for today, opt out, unregister, cant play anymore, not playing anymore
  finish: >-
    finish, end, close, wrap up, conclude, finalize, finalise, is over, were done, we are done, stop, wrap, call it day,
    thats wrap, all done, shut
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
  aim: >-
    reach, get to, hit, climb, cross, break, achieve, target, goal, go up to, become, make it to, get back to, gain to,
    want, wants, aiming for, aim for
  opponent: >-
    my opponent, opponent, opponents, opp, opps, opposition, rival, other guy, other player, other side, he, she, him,
    his, her, they, them, their, guy, someone, somebody, friend, other boy, other girl, other kid, other one,
    other person, boy, girl, lady, man, kid, adversary
  dependant: >-
    my son, my daughter, my kid, my child, my student, my pupil, my boy, my girl, son, daughter, my husband, my wife,
    my friend, my brother, my sister, my grandson, my granddaughter, our son, our daughter
  we: we, us, our, ours
  own_start: >-
    started at, start at, starting at, starting from, started with, began at, was rated, currently, sitting at, here
  k_factor: k, k factor, kfactor, k value, factor, coefficient, development coefficient
  fide: fide
  rapid: rapid
  blitz: blitz
  classical: classical, standard, classic
  unrated: >-
    unrated, unr, no rating, without rating, first rating, initial rating, dont have rating, not rated, no … rating,
    dont have … rating, havent got … rating, not … rated
  forfeit: >-
    forfeit, forfeits, forfeited, ff, walkover, w/o, default, no show, didnt show, did not show, didnt turn up,
    did not turn up, didnt come
  age: years old, year old, yo, y o, y/o, years, age, aged
  born: born, year of birth, birth year
  junior: junior, under 18, u18, new player, newcomer
  out_of: out of, of, from, in
  reach: >-
    reach, get to, hit, climb, cross, break, achieve, target, goal, go up to, up to, to get, to become, make it to, need,
    needed, take, takes
  gain: >-
    gain, gains, gained, earn, go up, go down, drop, change, new rating, cost, delta, do i lose, will i lose,
    would i lose, did i lose, ill lose, i lose points, lose points, do i win, points lost, lose rating, lost rating,
    damage, at stake, stake, stakes, stand to, go up by, bump, swing, net
  colour: white, black
  nearly: almost, nearly, close to, should have, shouldve
  can: able to, manage, managed, manage to, managed to, even, ever, quite
  position: position, endgame, ending, chances
  gives_up: resign, resigned, blunder, blundered, hung, ran out of time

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
