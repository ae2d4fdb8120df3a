problem:
  no_pictures: I'm not set up to read pictures or scans here. Please send the table as text or as a file (XLSX, CSV, PGN). If Telegram turns copied cells into a picture, press Esc to paste them as text.
  bad_picture: I can't open this picture. I take JPEG, PNG and WebP.
  too_many_pixels: The picture is larger than my limit of {limit} megapixels, or {jpeg} for JPEG. Please send it as a photo, which Telegram makes smaller.
  too_many_pictures: That is more than my limit of {limit} pictures or scanned pages for one table.
  picture_without_table: I found no tournament table in this picture. I read printed crosstables, tables of wins, grids of scores, Swiss tables and lists of results. If one is handwritten, please type it.
  picture_illegible: I can't make out enough of this table to be sure of it. If it is handwritten, please type it. Otherwise try a closer, sharper picture, or send it as a file so that Telegram doesn't compress it.
  picture_crowded: There is too much in this picture for me to find a table in it. Please crop it to the table, or send a long table as an album.
  picture_cut_off: "The table seems cut off: some of its rows or columns are not in the picture. Please send all of it. A long table can come as an album."
  picture_round: I can't tell who played whom in round {round}. The table may be cut off, or its print too small. Please send a sharper picture of all of it.
  picture_line: I can't make out the game in the line “{line}”. Please send a sharper picture, or the list as text.
  picture_edge: The table runs to the edge of the picture, so it may be cut off. If it is whole, I can rate it.
  picture_totals: The points in the picture are more than its cells add up to, so some results may be cut off. If the table is whole, I can rate it by the cells.
  picture_of_album: This picture is part of an album, and I was given only this one. If the list goes on in the others, send me the album in private. If it is whole, I can rate it.
  picture_not_asked_for: In a group I only read a picture that has /rate or /new as its caption or in reply to it.
  doubtful_cell: I'm not sure of the cell in row {row}, column {column}. Please pick what it says with a button.
  doubtful_line: I'm not sure of a name or the score in the line of {row}. Which of these does it have?

hint:
  none_of_these: If it is none of these, tap any, and then reply with the correction.

option:
  cell: "{text}"
  empty_cell: Nothing

picture:
  as_read: The picture as I read it
  mended: "A ? marks a cell that was unclear, which I restored from the facing cell or the points."
  correct_it: I used nothing else from the picture, so send any other table on its own. If I got a name or a result wrong, reply with the correction, such as “rename Ana to Anna” or “Anna - Boris 1-0”.
  round: Round {number}
  rating: Elo
  points: Pts
