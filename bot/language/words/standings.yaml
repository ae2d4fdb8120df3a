# What people type about standings, seasons and exports, in either language. Entries are as in en.yaml.

presets:
  chess: chess, fide, шахмат*, фиде, шашк*, шашечн*, checkers, draughts
  football: football, soccer, futsal, fifa, футбол*, футзал*, мини-футбол*, фифа
  table_tennis: >-
    table tennis, table-tennis, ping pong, ping-pong, pingpong, ittf, tt, настольн* теннис*, настольн*, пинг-понг*, пинг понг*,
    пингпонг*, нт
  automatic: auto, automatic, default, reset, авто, автоматически, по умолчанию, сброс, сбросить

# Where two entries start at the same word, the longer one counts.
tiebreaks:
  difference: >-
    difference, diff, gd, goal difference, goals difference, goal diff, set difference, sets difference, point difference,
    points difference, score difference, game difference, разниц*, разност*, разниц* мяч*, разниц* гол*, разниц* парти*,
    разниц* сет*, разниц* очков, разниц* забитых и пропущенных, разниц* забитых и пропущенных мяч*, разност* мяч*
  scored: >-
    scored, goals, gf, goals scored, goals for, sets won, points scored, забит*, забит* мяч*, забит* гол*, голы, голам,
    мячи, мячам, выигранн* сет*
  encounter: >-
    encounter*, direct encounter*, head to head, head-to-head, h2h, de, direct, mutual, личн*, личн* встреч*, личк*, лв,
    очн* встреч*, встреч* между собой, игр* между собой
  set_ratio: set ratio, sets ratio, game ratio, games ratio, ratio of sets, соотношени* парти*, соотношени* сет*
  rally_ratio: >-
    rally ratio, point ratio, points ratio, ratio of points, соотношени* мяч*, соотношени* очков, соотношени* розыгрыш*
  wins: wins, win, won, games won, victories, побед*
  buchholz: >-
    buchholz, bucholz, buchholtz, bucholtz, bh, full buchholz, buchholz full, бухгольц*, бухольц*, бухголь*, бух,
    полн* бухгольц*, бухгольц* полн*
  buchholz_cut1: >-
    buchholz cut 1, buchholz cut-1, buchholz cut1, buchholz cut, buchholz-1, buchholz -1, cut buchholz, cut 1, cut-1, cut1,
    bh1, bh-c1, bh/c1, bhc1, усеченн* бухгольц*, бухгольц* усеченн*, усеченн*, бухгольц* без худшего, бухгольц-1, бухгольц -1, бух1
  buchholz_median: >-
    median, median buchholz, buchholz median, median-buchholz, harkness, bh/m1, bh-m1, bhm, медиан*, медиан* бухгольц*,
    бухгольц* медиан*, средн* бухгольц*, бухгольц* без лучшего и худшего, бухгольц* без худшего и лучшего
  sonneborn_berger: >-
    sonneborn-berger, sonneborn berger, sonneborn, berger, sb, бергер*, берг, зоннеборн*-бергер*, зоннеборн*

between_tiebreaks:
  not_offered: >-
    buchholz cut 2, buchholz cut-2, buchholz cut2, buchholz-2, buchholz -2, cut 2, cut-2, cut2, bh2, bh-c2, bh/c2, median 2,
    median-2, median buchholz 2, buchholz median 2, bh/m2, бухгольц-2, бухгольц -2
  points: points, pts, очки, очкам, очков
  filler: >-
    then, and, by, first, next, finally, after, that, the, of, number, most, more, as, in, like, use, order, rules, tiebreak*,
    tie-break*, preset, please, потом, затем, и, по, сначала, далее, дальше, как, в, коэффициент*, коэф, числ*, количеств*,
    кол-во, правил*, порядок, больше*, а, для

periods:
  all: all, all time, all-time, ever, overall, все время, все, всего, общий
  month: month, monthly, месяц*
  year: year, yearly, год, года, году, г
  season: season, seasons, сезон*
  previous: last, previous, prev, прошл*, предыдущ*
  filler: for, in, of, the, this, current, from, to, за, в, на, этот, этом, эту, это, текущ*, с, по, school, academic, учебн*
  winter: winter, зим*
  spring: spring, весн*
  summer: summer, лето, летом
  autumn: autumn, fall, осен*

seasons:
  start: new, start, begin, новый, новая, новое, начать, начни, старт
  by_places: places, by places, by place, grand prix, места, по местам, гран-при

exports:
  csv: csv, цсв
  xlsx: xlsx, xls, excel, spreadsheet, workbook, sheet, эксел*, ексел*
  trf: trf, trf16, trfx, fide, трф, фиде
  pdf: pdf, print, пдф, печат*, распечат*
