problem:
  pdf_without_text: This PDF holds only pictures, and I can't read those. Please send the table as text or as a spreadsheet.

chat:
  photo: I can't read pictures. Please send the table as text or as a file (XLSX, CSV, PGN). If Telegram turns copied cells into a picture, press Esc to paste them as text.
